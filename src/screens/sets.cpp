// The list of sets, and the caves of one of them.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const Progress& progress, int level) {
  return std::to_string(progress.caves_won_at(level)) + " of " + std::to_string(progress.caves) +
         " won" + (level > 1 ? " at level " + std::to_string(level) : "") + ". Best score " +
         format::with_commas(progress.best_score) + ".";
}

class SetCaves final : public Screen {
 public:
  SetCaves(ScreenContext& context, SetPointer set, std::optional<Place> place)
      : Screen({.name = "set", .works = true}),
        context_(context),
        set_(std::move(set)),
        in_view_(place ? *place
                       : set_->first_to_win(context.storage.library.progress(set_->id()))) {
    in_view_.cave = std::min(in_view_.cave, set_->size());
  }

  void build(MenuBuilder& menu) override {
    const GridShape grid = context_.thumbnails.grid();
    Progress progress = context_.storage.library.progress(set_->id());
    progress.caves = set_->size();
    const std::string& author = set_->info().author;
    const bool has_levels = set_->levels() > 1 || in_view_.level > 1;
    menu.title(set_->info().name, MenuStyle::gallery);
    menu.say((author.empty() ? "" : "By " + author + ". ") + summary_of(progress, in_view_.level));
    if (context_.storage.library.is_unkept(set_->id())) {
      menu.say("Storage has no room for this set. It plays, but open its file again next time.");
    }
    menu.columns(grid.columns);
    for (const CaveNumber cave : grid.caves_beside(in_view_.cave, set_->size())) {
      offer_cave(menu, progress, {cave, in_view_.level});
    }
    const Place first = set_->first_to_win(progress, in_view_.level);
    if (set_->plays(first.cave) && menu.button("play", "Play cave " + std::to_string(first.cave),
                                               {.primary = true, .compact = true})) {
      context_.requests.start(context_.courses.of_set(set_, first));
    }
    if (int page = grid.page_of(in_view_.cave); menu.pages(page, grid.page_of(set_->size()) + 1)) {
      in_view_.cave = grid.first_on(page);
    }
    if (has_levels &&
        menu.button("level", "Level " + std::to_string(in_view_.level), {.compact = true})) {
      in_view_.level = in_view_.level < set_->levels() ? in_view_.level + 1 : 1;
    }
    if (menu.button("about", "About", {.compact = true})) {
      context_.requests.open(about_set(context_, set_));
    }
    back_button(menu, context_.requests, {.compact = true});
  }

  bool work() override {
    return std::ranges::any_of(
        context_.thumbnails.grid().caves_beside(in_view_.cave, set_->size()), [&](CaveNumber cave) {
          return paint_cave_of(context_.thumbnails, *set_, {cave, in_view_.level});
        });
  }

 private:
  void offer_cave(MenuBuilder& menu, const Progress& progress, Place place) {
    ButtonLook look{.note = "Not won", .picture = picture_in(context_.thumbnails, *set_, place)};
    if (!set_->plays(place.cave)) {
      look.note = "Cannot be played";
    } else if (const Progress::Win* win = progress.win_at(place)) {
      look.note = win->score > 0 ? "Best " + format::with_commas(win->score) : "Won";
    }
    const std::string name = format::read_cave_info(set_->entry(place.cave)).name;
    const std::string number = std::to_string(place.cave);
    if (menu.tile("cave-" + number, name.empty() ? "Cave " + number : name, look)) {
      in_view_ = place;
      context_.requests.open(set_cave(context_, set_, place));
    }
  }

  ScreenContext& context_;
  SetPointer set_;
  Place in_view_;
};

void offer_set(MenuBuilder& menu, ScreenContext& context, const std::string& id) {
  Library& library = context.storage.library;
  Progress progress = library.progress(id);
  if (id == shipped_set) {
    const SetPointer shipped = *library.open(id);
    progress.name = shipped->info().name;
    progress.caves = shipped->size();
  }
  int level = 1;
  for (const Progress::Win& win : progress.wins) {
    level = std::max(level, win.place.level);
  }
  if (!menu.button("set-" + id, progress.name.empty() ? "A set of caves" : progress.name,
                   {.note = summary_of(progress, level), .primary = id == shipped_set})) {
    return;
  }
  if (const auto opened = library.open(id)) {
    context.requests.open(std::make_unique<SetCaves>(context, *opened, std::nullopt));
  } else {
    context.requests.tell("That set cannot be opened", opened.error().message);
  }
}

std::string key_of(const CaveSet& set, Place place) {
  return set.id() + "-" + std::to_string(place.cave) + "-" + std::to_string(place.level);
}

}  // namespace

ScreenPointer sets(ScreenContext& context) {
  return screen_of({"sets"}, [&context](MenuBuilder& menu) {
    constexpr int per_page = 4;
    const std::vector<std::string> ids = context.storage.library.ids();
    menu.title("Classic");
    menu.say("Drop or paste any BDCFF cave file (.bd) to play it.");
    for (const int at : menu.on_page(static_cast<int>(ids.size()), per_page)) {
      offer_set(menu, context, ids[at]);
    }
    menu.page_buttons();
    if (menu.button("open", "Open a file")) {
      ask_for_file(context);
    }
    back_button(menu, context.requests);
  });
}

void go_to_set(ScreenContext& context, const SetPointer& set, std::optional<Place> place) {
  context.requests.add(Navigation::show_title);
  context.requests.open(sets(context));
  context.requests.open(std::make_unique<SetCaves>(context, set, place));
}

bool paint_cave_of(Thumbnails& thumbnails, const CaveSet& set, Place place) {
  if (picture_in(thumbnails, set, place) || !set.plays(place.cave)) {
    return false;
  }
  const Result<AnyCave> cave = set.cave(place, 0);
  if (cave) {
    thumbnails.paint(key_of(set, place), *cave, place.cave);
  }
  return static_cast<bool>(cave);
}

Picture picture_in(const Thumbnails& thumbnails, const CaveSet& set, Place place) {
  return thumbnails.find(key_of(set, place));
}

}  // namespace rockfall::app::screens
