// The title, which is also the choice of mode, so that the first press starts the game.
#include <algorithm>

#include "format/text.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

std::string describe(Mode mode, const format::Record& record) {
  std::string note(description_of(mode));
  if (record.best_score > 0) {
    note += " Best: " + format::with_commas(record.best_score);
  }
  return note;
}

// A new player goes straight into the first cave, and any other to the map.
void campaign_button(MenuBuilder& menu, ScreenContext& context) {
  const Campaign& campaign = context.storage.campaign;
  const int cleared = campaign.caves_cleared(context.save().campaign);
  const std::string caves = std::to_string(campaign.size()) + " caves";
  const std::string note =
      cleared == 0 ? caves + " in six worlds."
                   : std::to_string(cleared) + " of " + caves + ", " +
                         format::counted(campaign.marks_earned(context.save().campaign), "mark");
  if (menu.button("campaign", "Campaign", {.note = note, .primary = true})) {
    context.requests.add(cleared == 0 ? Request(StartRun{context.courses.campaign(1)})
                                      : campaign_map(context));
  }
}

}  // namespace

ScreenPointer title(ScreenContext& context) {
  return screen_of({"title"}, [&context](MenuBuilder& menu) {
    menu.title("Rockfall", MenuStyle::title);
    menu.say("Dig for diamonds. Mind your head. Every cave is proven winnable.");
    campaign_button(menu, context);
    continue_button(menu, context);
    mode_buttons(menu, context, {});
    // Two rows of three. Anything further belongs on the More screen.
    const CaveNumber puzzle = context.save().record(Mode::puzzle).reached;
    if (menu.button("puzzles", "Puzzles",
                    {.note = "No. " + std::to_string(puzzle), .compact = true})) {
      context.requests.start(context.courses.from({Mode::puzzle, puzzle}));
    }
    daily_button(menu, context);
    open_button(menu, context, sets, "classic", "Classic", {.note = "Old rules", .compact = true});
    if (menu.button("caves", "Caves", {.compact = true})) {
      context.requests.open(cave_picker(context, Mode::dash));
    }
    open_button(menu, context, settings, "settings", "Settings", {.compact = true});
    open_button(menu, context, more, "more", "More", {.compact = true});
    if (context.preferences.features().can_quit && menu.button("quit", "Quit", {.compact = true})) {
      context.platform.quit();
    }
    save_trouble(menu, context);
  });
}

void mode_buttons(MenuBuilder& menu, ScreenContext& context, const ButtonLook& first) {
  for (const Mode mode : arcade_modes) {
    ButtonLook look = mode == arcade_modes.front() ? first : ButtonLook{};
    look.note = describe(mode, context.save().record(mode));
    if (menu.button(name_of(mode), "Play " + std::string(title_of(mode)), look)) {
      context.requests.start(context.courses.from({mode, 1}));
    }
  }
}

}  // namespace rockfall::app::screens
