// The map of the descent, a world at a time: its caves, and the player's marks.
#include <algorithm>
#include <tuple>

#include "activities/common/elements.hpp"
#include "art/ui/world_map.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

art::MapShape shape_for(const Preferences& preferences) {
  constexpr float widest_map = 776;  // In units, as is the next.
  constexpr float small_screen = 520;
  constexpr int smallest_cell = 4;
  constexpr int largest_cell = 52;  // Device pixels. More would take several frames to paint.
  const Vec screen = preferences.screen_in_units();
  art::MapShape shape{.plot_height = 4, .columns = 4};
  if (std::min(screen.x, screen.y) < small_screen) {
    shape = {.plot_height = 5, .columns = screen.x < small_screen ? 3 : 6};
  }
  const int width =
      std::min(preferences.screen().width, static_cast<int>(widest_map * preferences.unit()));
  shape.cell_pixels =
      std::clamp(width / (shape.columns * art::MapShape::plot_width), smallest_cell, largest_cell);
  return shape;
}

class CampaignMap final : public Screen {
 public:
  explicit CampaignMap(ScreenContext& context)
      : Screen({"campaign"}), context_(context), world_(campaign().at(place()).world) {}

  void build(MenuBuilder& menu) override {
    std::vector<CampaignCave> caves;
    std::ranges::copy_if(campaign().caves(), std::back_inserter(caves),
                         [&](const CampaignCave& cave) { return cave.world == world_; });
    const int count = static_cast<int>(caves.size());
    const art::MapShape shape = shape_for(context_.preferences);
    menu.title(world_names[world_ - 1], MenuStyle::map);
    menu.subtitle("World " + std::to_string(world_) + " of " + std::to_string(world_names.size()) +
                  ". You have " + std::to_string(campaign().marks_earned(book())) + " of " +
                  std::to_string(campaign().size() * art::all_marks.size()) + " marks.");
    const int plots = (count + shape.columns - 1) / shape.columns * shape.columns;
    const bool ends_leftwards = plots / shape.columns % 2 == 0;
    menu.grid({.columns = shape.columns,
               .note_lines = 0,
               .last_row_indent = ends_leftwards ? plots - count : 0});
    menu.picture(picture_of(caves, shape));
    for (int plot = 0; plot < plots; ++plot) {
      if (const int chamber = art::chamber_in_plot(plot, shape.columns); chamber < count) {
        offer_cave(menu, caves[chamber]);
      }
    }
    if (menu.action("previous", "World above", {.dimmed = world_ == 1})) {
      --world_;
    }
    if (menu.action("next", "World below", {.dimmed = world_ == world_count})) {
      ++world_;
    }
    if (menu.action("play", "Play cave " + std::to_string(place()), {.primary = true})) {
      context_.requests.start(context_.courses.campaign(place()));
    }
    back_button(menu, context_.requests);
  }

 private:
  [[nodiscard]] const Campaign& campaign() const { return context_.storage.campaign; }
  [[nodiscard]] const format::MarkBook& book() const { return context_.save().campaign; }
  // The cave in which the miner stands.
  [[nodiscard]] CaveNumber place() const {
    return campaign().next_to_clear(book()).value_or(campaign().size());
  }

  void offer_cave(MenuBuilder& menu, const CampaignCave& cave) {
    const bool open = campaign().is_open(book(), cave.number);
    const std::string number = std::to_string(cave.number);
    const ButtonLook look{
        .primary = cave.number == place(),
        .badges = {.spoken = open ? std::to_string(book().of(cave.key).count()) + " of 3 marks"
                                  : "Not open yet"}};
    if (!menu.tile("cave-" + number, open ? number + ". " + cave.name : number, look)) {
      return;
    }
    if (open) {
      context_.requests.start(context_.courses.campaign(cave.number));
    } else {
      context_.requests.tell("Not open yet", "Each cave that you clear opens the next one down.");
    }
  }

  // One of the two least familiar elements of the cave, so that neighbours seldom look alike.
  [[nodiscard]] Tile emblem_of(const CampaignCave& cave) const {
    if (cave.number == place()) {
      return {Thing::miner};
    }
    const play::Game game(campaign().numbered(cave.number).cave);
    std::vector<ElementNote> notes = elements_in(game, context_.preferences);
    std::erase_if(notes, [](const ElementNote& note) { return note.tile.thing == Thing::miner; });
    return notes[cave.number % std::min<std::size_t>(notes.size(), 2)].tile;
  }

  Picture picture_of(const std::vector<CampaignCave>& caves, art::MapShape shape) {
    const bool high_contrast = context_.preferences.settings().high_contrast;
    const Subject subject{world_, shape, high_contrast, book()};
    if (subject != painted_) {
      std::vector<art::Chamber> chambers;
      for (const CampaignCave& cave : caves) {
        const format::Marks marks = book().of(cave.key);
        chambers.push_back({emblem_of(cave),
                            campaign().is_open(book(), cave.number),
                            {marks.cleared, marks.diamonds, marks.time}});
      }
      picture_ =
          std::make_shared<art::Image>(paint_world_map(world_, chambers, shape, high_contrast));
      painted_ = subject;
    }
    return picture_;
  }

  using Subject = std::tuple<int, art::MapShape, bool, format::MarkBook>;

  ScreenContext& context_;
  int world_;
  Subject painted_;  // All that the picture depends on.
  Picture picture_;
};

}  // namespace

ScreenPointer campaign_map(ScreenContext& context) {
  return std::make_unique<CampaignMap>(context);
}

}  // namespace rockfall::app::screens
