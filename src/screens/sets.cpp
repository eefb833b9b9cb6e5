// The list of sets, and the caves of one of them.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "play/problems.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const Progress& progress, int level) {
  return std::to_string(progress.caves_won_at(level)) + " of " + std::to_string(progress.caves) +
         " won" + (level > 1 ? " at level " + std::to_string(level) : "") + "." +
         (progress.best_score > 0 ? " Best score " + format::with_commas(progress.best_score) + "."
                                  : "");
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
    Progress progress = context_.storage.library.progress(set_->id());
    progress.caves = set_->size();
    const std::string& author = set_->info().author;
    const bool has_levels = set_->levels() > 1 || in_view_.level > 1;
    menu.title(set_->info().name, MenuStyle::gallery);
    menu.subtitle((author.empty() ? "" : "By " + author + ". ") +
                  summary_of(progress, in_view_.level));
    if (context_.storage.library.is_unkept(set_->id())) {
      menu.say("Storage has no room for this set. It plays, but open its file again next time.");
    }
    if (const std::string& damage = set_->info().damage; !damage.empty()) {
      menu.say(play::sentence_of({format::printable(damage)}));
    }
    const int count = set_->size();
    for (const int at : menu.scroll_through(context_.thumbnails.grid(usual_cave_shape, count),
                                            count, in_view_.cave - 1)) {
      offer_cave(menu, progress, {at + 1, in_view_.level});
    }
    to_paint_ = menu.nearest_places();
    if (menu.action("about", "About")) {
      context_.requests.open(about_set(context_, set_));
    }
    if (has_levels && menu.action("level", "Level " + std::to_string(in_view_.level))) {
      in_view_.level = in_view_.level < set_->levels() ? in_view_.level + 1 : 1;
    }
    const Place first = set_->first_to_win(progress, in_view_.level);
    if (set_->plays(first.cave) &&
        menu.action("play", "Play cave " + std::to_string(first.cave), {.primary = true})) {
      context_.requests.start(context_.courses.of_set(set_, first));
    }
    back_button(menu, context_.requests);
  }

  bool work() override {
    return std::ranges::any_of(to_paint_, [&](int at) {
      return paint_cave_of(context_.thumbnails, *set_, {at + 1, in_view_.level});
    });
  }

 private:
  void offer_cave(MenuBuilder& menu, const Progress& progress, Place place) {
    ButtonLook look{.note = "Not won", .picture = picture_in(context_.thumbnails, *set_, place)};
    if (!set_->plays(place.cave)) {
      look.note = "Cannot be played";
      look.dimmed = true;
    } else if (const Progress::Win* win = progress.win_at(place)) {
      look.note = win->score > 0 ? "Best " + format::with_commas(win->score) : "Won";
    }
    const std::string name = format::read_cave_info(set_->entry(place.cave)).name;
    const std::string number = std::to_string(place.cave);
    if (menu.tile("cave-" + number, name.empty() ? "Cave " + number : name, look)) {
      context_.requests.open(set_cave(context_, set_, place));
    }
  }

  ScreenContext& context_;
  SetPointer set_;
  Place in_view_;              // Its cave is the one at which the list opens.
  std::vector<int> to_paint_;  // Places in the list.
};

std::string key_of(std::string_view set, Place place) {
  return std::string(set) + "-" + std::to_string(place.cave) + "-" + std::to_string(place.level);
}

class Sets final : public Screen {
 public:
  explicit Sets(ScreenContext& context)
      : Screen({.name = "sets", .works = true}), context_(context) {}

  void build(MenuBuilder& menu) override {
    ids_ = context_.storage.library.ids();
    menu.title("Library", MenuStyle::gallery);
    menu.subtitle("Open or drop a cave file to add its set.");
    const int count = static_cast<int>(ids_.size());
    TileGrid grid = context_.thumbnails.grid(usual_cave_shape, count);
    grid.note_lines = 2;
    for (const int at : menu.scroll_through(grid, count)) {
      offer_set(menu, ids_[at]);
    }
    to_paint_ = menu.nearest_places();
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
  }

  // A set's picture is that of its first cave. One that cannot be painted is tried only once.
  bool work() override {
    for (const int at : to_paint_) {
      const std::string& id = ids_[at];
      if (context_.thumbnails.find(key_of(id, {})) || std::ranges::count(unpaintable_, id) > 0) {
        continue;
      }
      if (const auto set = context_.storage.library.open(id);
          !set || !paint_cave_of(context_.thumbnails, **set, {})) {
        unpaintable_.push_back(id);
      }
      return true;
    }
    return false;
  }

 private:
  void offer_set(MenuBuilder& menu, const std::string& id) {
    Library& library = context_.storage.library;
    Progress progress = library.progress(id);
    if (id == shipped_set) {
      progress.name = shipped_->info().name;
      progress.caves = shipped_->size();
    }
    int level = 1;
    for (const Progress::Win& win : progress.wins) {
      level = std::max(level, win.place.level);
    }
    if (!menu.tile("set-" + id, progress.name.empty() ? "A set of caves" : progress.name,
                   {.note = summary_of(progress, level),
                    .picture = context_.thumbnails.find(key_of(id, {}))})) {
      return;
    }
    if (const auto opened = library.open(id)) {
      context_.requests.open(std::make_unique<SetCaves>(context_, *opened, std::nullopt));
    } else {
      context_.requests.tell("That set cannot be opened", opened.error().message);
    }
  }

  ScreenContext& context_;
  SetPointer shipped_ = *context_.storage.library.open(shipped_set);
  std::vector<std::string> ids_;
  std::vector<std::string> unpaintable_;
  std::vector<int> to_paint_;  // Places in the list.
};

}  // namespace

ScreenPointer sets(ScreenContext& context) {
  return std::make_unique<Sets>(context);
}

void go_to_set(ScreenContext& context, const SetPointer& set, std::optional<Place> place) {
  go_to(context.requests, sets(context));
  context.requests.open(std::make_unique<SetCaves>(context, set, place));
}

bool paint_cave_of(Thumbnails& thumbnails, const CaveSet& set, Place place) {
  if (picture_in(thumbnails, set, place) || !set.plays(place.cave)) {
    return false;
  }
  const Result<AnyCave> cave = set.cave(place, 0);
  if (cave) {
    thumbnails.paint(key_of(set.id(), place), *cave, place.cave);
  }
  return static_cast<bool>(cave);
}

Picture picture_in(const Thumbnails& thumbnails, const CaveSet& set, Place place) {
  return thumbnails.find(key_of(set.id(), place));
}

}  // namespace rockfall::app::screens
