// The list of sets, which can be searched and sorted.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "screens/files.hpp"
#include "storage/set_list.hpp"

namespace rockfall::app::screens {
namespace {

// With fewer sets than this, all are seen at a glance, and the list says how to get more.
constexpr int fewest_to_search = 8;

std::string cover_key(std::string_view id) {
  return "cover " + std::string(id);
}

// A set's picture is that of its first cave that plays, if one of the first few does.
bool paint_cover(Thumbnails& thumbnails, const CaveSet& set) {
  constexpr int most_tried = 20;
  for (CaveNumber number = 1; number <= std::min(set.size(), most_tried); ++number) {
    if (const Result<AnyCave> cave = set.cave({number, 1}, 0)) {
      thumbnails.paint(cover_key(set.id()), *cave, number);
      return true;
    }
  }
  return false;
}

class Sets final : public Screen {
 public:
  explicit Sets(ScreenContext& context)
      : Screen({.name = "sets", .focus_on_tile = true, .works = true}), context_(context) {}

  void build(MenuBuilder& menu) override {
    menu.title("Library", MenuStyle::gallery);
    if (library_.list() || !library_.any()) {
      show_list(menu);
    } else {
      menu.subtitle("Reading your sets...");
      kept_waiting_ = true;
    }
    back_button(menu, context_.requests);
    if (menu.action("replays", "Replays")) {
      context_.requests.open(replays(context_));
    }
    if (menu.action("code", "Open a code")) {
      context_.requests.open(enter_code(context_));
    }
    if (menu.action("open", "Open a file")) {
      ask_for_file(context_);
    }
    if (!is_narrow() && menu.action("folder", "Open a folder")) {
      ask_for_file(context_, Chooser::folder);
    }
  }

  bool work() override {
    if (!kept_waiting_) {
      return paint_a_cover();
    }
    if (library_.list()) {
      // Opened afresh, it has the focus on its first set.
      context_.requests.close();
      context_.requests.open(sets(context_));
    }
    return library_.has_sets_to_move();
  }

 private:
  [[nodiscard]] bool is_narrow() const {
    constexpr float narrowest_for_five_actions = 460;
    return context_.preferences.screen_in_units().x < narrowest_for_five_actions;
  }

  void show_list(MenuBuilder& menu) {
    SetOrder& order = context_.set_order;
    list_.update(search_, order);
    const bool is_long = list_.total() >= fewest_to_search || !search_.empty();
    if (is_long) {
      offer_search(menu, order);
      list_.update(search_, order);
    }
    const int count = static_cast<int>(list_.found().size());
    const std::string all = format::counted(list_.total(), "set");
    menu.subtitle(search_.empty() ? all + " of caves" : format::with_commas(count) + " of " + all);
    say_if_sets_are_unkept(menu, library_.shelf());
    const int tiles = count + (is_long ? 0 : 1);
    const TileGrid grid = grid_for(is_long ? std::max(list_.total(), fewest_to_search) : tiles);
    for (const int at : menu.scroll_through(grid, tiles)) {
      at < count ? offer_set(menu, *list_.found()[at], grid) : invite(menu);
    }
    if (count == 0 && menu.button("all", "No set matches. Show all")) {
      search_.clear();
    }
    to_paint_ = menu.nearest_places();
    std::erase(to_paint_, count);
  }

  // Tiles are wide enough for most names, and two alone fill the screen.
  [[nodiscard]] TileGrid grid_for(int tiles) const {
    constexpr int most_columns = 6;
    constexpr float low_screen = 480;
    constexpr float flat_shape = 2.3F;  // With it, a few large tiles fit on a small screen.
    const bool is_low = context_.preferences.screen_in_units().y < low_screen;
    const float shape = (is_low || is_narrow()) && tiles <= 2 ? flat_shape : usual_cave_shape;
    const int columns = std::min({context_.thumbnails.grid(shape, tiles).columns, most_columns,
                                  is_narrow() && tiles <= 2 ? 1 : tiles});
    TileGrid grid = context_.thumbnails.grid_in_columns(shape, columns);
    grid.note_lines = 2;
    grid.label_lines = tiles > 2 ? 2 : 1;
    return grid;
  }

  void offer_search(MenuBuilder& menu, SetOrder& order) {
    constexpr std::size_t longest_search = 100;
    menu.text("search", "Search", search_, longest_search);
    menu.share_row(!is_narrow());
    int position = static_cast<int>(order);
    menu.list("sort", "Sort by", position, {"Last played", "Name", "Author", "Newest", "Most won"});
    menu.share_row(!is_narrow());
    order = static_cast<SetOrder>(position);
  }

  void offer_set(MenuBuilder& menu, const SetList::Row& row, const TileGrid& grid) {
    constexpr int narrowest_for_score = 280;
    const SetCard& card = row.card;
    std::string note = wins_in_words(row.won, card.caves, row.level);
    if (row.best_score > 0 && row.level == 1 &&
        static_cast<int>(context_.preferences.screen_in_units().x) / grid.columns >=
            narrowest_for_score) {
      note += ", best " + format::with_commas(row.best_score);
    }
    const Picture cover = context_.thumbnails.find(cover_key(card.id));
    if (menu.tile("set-" + card.id, card.name.empty() ? "A set of caves" : card.name,
                  {.note = note + "\n" + list_.origin_of(row), .picture = cover})) {
      open_set(context_, card.id);
    }
  }

  void invite(MenuBuilder& menu) {
    if (menu.tile("add", "Add your own",
                  {.note = "Open .bd or .gds files, a folder or a zip",
                   .picture = context_.thumbnails.sign(art::Symbol::plus)})) {
      ask_for_file(context_);
    }
  }

  // The host fetches a few sets ahead. The menu is built again when it has answered.
  bool paint_a_cover() {
    constexpr std::size_t most_fetches = 4;
    Thumbnails& thumbnails = context_.thumbnails;
    for (const int at : to_paint_) {
      const std::string& id = list_.found()[at]->card.id;
      if (thumbnails.find(cover_key(id)) || library_.shelf().unanswered() >= most_fetches ||
          !library_.fetch(id)) {
        continue;
      }
      if (const auto set = library_.open(id); !set || !paint_cover(thumbnails, **set)) {
        thumbnails.keep(cover_key(id), *thumbnails.sign(art::Symbol::minus));
      }
      return true;
    }
    return false;
  }

  ScreenContext& context_;
  Library& library_ = context_.storage.library;
  SetList list_{library_};
  std::string search_;
  std::vector<int> to_paint_;  // Places in the list.
  bool kept_waiting_ = false;
};

}  // namespace

ScreenPointer sets(ScreenContext& context) {
  return std::make_unique<Sets>(context);
}

void say_if_sets_are_unkept(MenuBuilder& menu, const Shelf& shelf) {
  if (const int count = shelf.unkept_count(); count > 0) {
    menu.say(format::counted(count, "set") +
             " could not be stored, and will be gone when the game closes: " + shelf.refusal() +
             ".");
  } else if (shelf.any() && !shelf.list_failure().empty()) {
    menu.say("Your sets cannot be read just now: " + shelf.list_failure() + ".");
  }
}

}  // namespace rockfall::app::screens
