// The map of the descent: its worlds, its caves and the player's marks.
#include "screens/screens.hpp"

namespace rockfall::app::screens {

ScreenPointer campaign_map(ScreenContext& context) {
  return screen_of({"campaign"}, [&context](MenuBuilder& menu) {
    const Campaign& campaign = context.storage.campaign;
    const format::MarkBook& book = context.save().campaign;
    menu.title("The Descent", MenuStyle::gallery);
    for (const CampaignCave& cave : campaign.caves()) {
      const ButtonLook look{.note = std::to_string(book.of(cave.key).count()) + " of 3 marks",
                            .primary = cave.number == campaign.next_to_clear(book),
                            .compact = true};
      if (campaign.is_open(book, cave.number) &&
          menu.button("cave-" + std::to_string(cave.number), cave.name, look)) {
        context.requests.start(context.courses.campaign(cave.number));
      }
    }
    back_button(menu, context.requests);
  });
}

}  // namespace rockfall::app::screens
