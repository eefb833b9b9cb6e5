// The caves of one set.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "play/problems.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const Progress& progress, int level) {
  return wins_in_words(progress.caves_won_at(level), progress.caves, level) + "." +
         (progress.best_score > 0 ? " Best score " + format::with_commas(progress.best_score) + "."
                                  : "");
}

std::vector<Goals> goals_in(const CaveSet& set) {
  std::vector<Goals> goals;
  for (CaveNumber cave = 1; cave <= set.size(); ++cave) {
    goals.push_back(set.goals(cave));
  }
  return goals;
}

// As in " 7 of 15 marks.", or empty if no cave has goals.
std::string marks_in_words(const std::vector<Goals>& goals, const Progress& progress, int level) {
  int held = 0;
  int all = 0;
  for (CaveNumber cave = 1; cave <= std::ssize(goals); ++cave) {
    if (const Goals own = goals[cave - 1]; has_marks(own)) {
      held += progress.marks_at({cave, level}).count();
      all += format::Marks{true, own.diamonds > 0, own.seconds > 0}.count();
    }
  }
  return all > 0 ? " " + std::to_string(held) + " of " + format::counted(all, "mark") + "." : "";
}

Badges badges_of(const Challenge& challenge, Thumbnails& thumbnails) {
  constexpr float height = 20;
  std::vector<art::Badge> badges;
  for (const art::Banner::Goal& goal : goals_to_meet(challenge)) {
    const bool held = goal.state == art::MarkState::earned;
    badges.push_back({goal.mark, held ? goal.state : art::MarkState::missed});
  }
  return {.picture = thumbnails.picture_of(badges, height),
          .spoken = std::to_string(challenge.held.count()) + " of " +
                    format::counted(std::ssize(badges), "mark")};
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
                  summary_of(progress, in_view_.level) +
                  marks_in_words(goals_, progress, in_view_.level));
    if (context_.storage.library.shelf().is_unkept(set_->id())) {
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
    if (const Goals goals = goals_[place.cave - 1]; has_marks(goals) && !look.dimmed) {
      look.badges = badges_of({goals, progress.marks_at(place)}, context_.thumbnails);
    }
    if (menu.tile("cave-" + std::to_string(place.cave), name_in(*set_, place.cave), look)) {
      context_.requests.open(set_cave(context_, set_, place));
    }
  }

  ScreenContext& context_;
  SetPointer set_;
  std::vector<Goals> goals_ = goals_in(*set_);
  Place in_view_;              // Its cave is the one at which the list opens.
  std::vector<int> to_paint_;  // Places in the list.
};

std::string key_of(std::string_view set, Place place) {
  return std::string(set) + "-" + std::to_string(place.cave) + "-" + std::to_string(place.level);
}

}  // namespace

std::string wins_in_words(int won, int caves, int level) {
  return std::to_string(won) + " of " + std::to_string(caves) + " won" +
         (level > 1 ? " at level " + std::to_string(level) : "");
}

void open_set(ScreenContext& context, const std::string& id) {
  context.requests.add(AwaitShelf{[&context, id] {
    Library& library = context.storage.library;
    if (!library.fetch(id)) {
      return false;
    }
    if (const Result<SetPointer> set = library.open(id)) {
      context.requests.open(std::make_unique<SetCaves>(context, *set, std::nullopt));
    } else if (library.may_have(id)) {
      context.requests.open(remove_set(context, id, set.error().message));
    } else {
      context.requests.tell("That set cannot be opened", set.error().message);
    }
    return true;
  }});
}

void go_to_set(ScreenContext& context, const SetPointer& set, std::optional<Place> place) {
  go_to(context.requests, sets(context));
  context.requests.open(std::make_unique<SetCaves>(context, set, place));
}

std::string name_in(const CaveSet& set, CaveNumber cave) {
  const std::string name = format::read_cave_info(set.entry(cave)).name;
  return name.empty() ? "Cave " + std::to_string(cave) : name;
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
