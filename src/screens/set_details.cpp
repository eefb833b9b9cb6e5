// What a file says of its set, and of one cave with its problems and its replays.
#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "play/file_replay.hpp"
#include "play/problems.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

void say_if_any(MenuBuilder& menu, std::string_view text, std::string_view heading = {}) {
  if (!text.empty()) {
    menu.say(text, heading);
  }
}

Result<play::Recording> recording_in(const CaveSet& set, CaveNumber cave,
                                     const format::Section& replay) {
  Result<play::Recording> recording = play::read_recording(set.entry(cave), replay);
  if (recording) {
    recording->number = cave;
    recording->file = set.file_of(cave);
  }
  return recording;
}

// A set whose file gives it no name is known by the file's, which a link would not carry.
std::string text_to_share(const CaveSet& set) {
  Result<format::Section> root = format::read_tree(set.text());
  const bool unnamed = root && format::read_set_info(*root).name.empty();
  return unnamed && format::name_set(*root, set.info().name) ? format::write_tree(*root)
                                                             : set.text();
}

void watch(Requests& requests, const CaveSet& set, CaveNumber cave, const format::Section& replay) {
  if (Result<play::Recording> recording = recording_in(set, cave, replay)) {
    requests.add(WatchMoves{std::move(*recording)});
  } else {
    requests.tell("That replay cannot be shown", recording.error().message);
  }
}

class SetCave final : public Screen {
 public:
  SetCave(ScreenContext& context, SetPointer set, Place place)
      : Screen({.name = "set-cave", .works = true}),
        context_(context),
        set_(std::move(set)),
        place_(place) {}

  void build(MenuBuilder& menu) override {
    const format::CaveInfo info = format::read_cave_info(entry_);
    const std::string number = "Cave " + std::to_string(place_.cave);
    menu.title(info.name.empty() ? number : info.name, MenuStyle::page);
    if (cave_) {
      const std::string& author = info.author.empty() ? set_->info().author : info.author;
      menu.say(number + (set_->levels() > 1 ? ", level " + std::to_string(place_.level) : "") +
                   (author.empty() ? "." : ". By " + author + "."),
               {}, picture_in(context_.thumbnails, *set_, place_));
    } else {
      menu.say(play::sentence_of(cave_.error()), "This cave cannot be played, and is passed over");
    }
    say_if_any(menu, info.description);
    say_if_any(menu, info.story);
    if (cave_ && has_marks(info.goals)) {
      const Progress progress = context_.storage.library.progress(set_->id());
      menu.subtitle(goals_in_words({info.goals, progress.marks_at(place_)}));
    }
    if (cave_) {
      for (const std::string& detail : play::details_of(*cave_)) {
        menu.say(detail);
      }
      for (const Error& problem : problems_) {
        menu.say(play::sentence_of(problem), &problem == problems_.data() ? "Warning" : "");
      }
      offer_replays(menu);
    }
    if (menu.action("edit", "Edit this cave")) {
      edit_cave(context_.requests, set_->text(), place_);
    }
    if (cave_) {
      offer_start(menu, info.selectable);
    }
    back_button(menu, context_.requests);
  }

  // What a file says of a replay's result may be untrue, so those in view are played through.
  bool work() override {
    if (paint_cave_of(context_.thumbnails, *set_, place_)) {
      return true;
    }
    const auto unknown =
        std::ranges::find_if(in_view_, [&](int at) { return results_[at].empty(); });
    if (unknown == in_view_.end()) {
      return false;
    }
    if (counter_ && counted_ == *unknown) {
      counter_->work();
    } else if (auto recording = recording_in(*set_, place_.cave, *replays_[*unknown])) {
      counter_.emplace(std::move(*recording));
      counted_ = *unknown;
    } else {
      results_[*unknown] = "It cannot be read.";
      return true;
    }
    if (const std::optional<play::Tally>& tally = counter_->tally()) {
      results_[counted_] = in_words(*tally);
    }
    return true;
  }

 private:
  void offer_start(MenuBuilder& menu, bool selectable) {
    const bool first = set_->place_after({0, place_.level}) == place_;
    if (!selectable && !first &&
        context_.storage.library.progress(set_->id()).win_at(place_) == nullptr) {
      menu.say("Its author asks you to reach this cave from an earlier one.");
    } else if (menu.action("play", "Play from here", {.primary = true})) {
      context_.requests.start(context_.courses.of_set(set_, place_));
    }
  }

  void offer_replays(MenuBuilder& menu) {
    TileGrid grid = context_.thumbnails.grid_in_columns(0, 1);
    grid.note_lines = 2;
    const int count = static_cast<int>(replays_.size());
    in_view_ = menu.scroll_through(grid, count);
    for (const int at : in_view_) {
      const format::ReplayInfo info = format::read_replay_info(*replays_[at]);
      const std::string number = std::to_string(at + 1);
      const std::string note =
          (info.player.empty() ? "" : "By " + info.player + ". ") +
          (set_->levels() > 1 ? "Level " + std::to_string(info.level) + ". " : "") +
          (results_[at].empty() ? "Replaying it..." : results_[at]);
      if (menu.tile("replay-" + number, count == 1 ? "Watch the replay" : "Watch replay " + number,
                    {.note = note})) {
        watch(context_.requests, *set_, place_.cave, *replays_[at]);
      }
    }
  }

  ScreenContext& context_;
  SetPointer set_;
  Place place_;
  const format::CaveEntry& entry_ = set_->entry(place_.cave);
  Result<AnyCave> cave_ = set_->cave(place_, 0);
  std::vector<Error> problems_ = play::problems_in(entry_, place_.level);
  std::vector<const format::Section*> replays_ = format::replays_in(*entry_.section);
  std::vector<std::string> results_{replays_.size()};  // Each is empty until it is known.
  std::vector<int> in_view_;                           // Positions among the replays.
  std::optional<play::TallyCounter> counter_;
  int counted_ = 0;  // The position of the replay that the counter has.
};

}  // namespace

ScreenPointer remove_set(ScreenContext& context, std::string id, std::string text) {
  return screen_of(
      {"remove-set"}, [&context, id = std::move(id), text = std::move(text)](MenuBuilder& menu) {
        menu.title("Remove this set?");
        menu.say(text);
        menu.say("Its file is untouched, and your scores are kept for when you open it again.");
        if (menu.button("keep", "Keep it", {.primary = true})) {
          context.requests.close();
        }
        if (menu.button("remove", "Remove")) {
          context.storage.library.remove(id);
          go_to(context.requests, sets(context));
        }
      });
}

ScreenPointer about_set(ScreenContext& context, SetPointer set) {
  return screen_of({"about-set"}, [&context, set = std::move(set)](MenuBuilder& menu) {
    const format::SetInfo& info = set->info();
    menu.title(info.name, MenuStyle::page);
    say_if_any(menu, info.description);
    say_if_any(menu, info.author, "Author");
    say_if_any(menu, info.story, "Story");
    if (const SetCard* card = context.storage.library.shelf().card(set->id())) {
      say_if_any(menu, card->file, "File");
    }
    std::string lives = std::to_string(info.lives) + " to start with";
    if (info.bonus_life > 0) {
      lives += ", and another at every " + format::with_commas(info.bonus_life) + " points";
    }
    menu.say(lives + ".", "Lives");
    back_button(menu, context.requests);
    if (set->id() != shipped_set && menu.action("remove", "Remove this set")) {
      context.requests.open(remove_set(context, set->id(), info.name));
    }
    if (menu.action("share", "Share this set")) {
      context.requests.open(share_set(context, text_to_share(*set)));
    }
  });
}

ScreenPointer set_cave(ScreenContext& context, SetPointer set, Place place) {
  return std::make_unique<SetCave>(context, std::move(set), place);
}

void watch_if_recorded(Requests& requests, const CaveSet& set) {
  const auto kept = format::replays_in(*set.entry(1).section);
  if (set.size() == 1 && kept.size() == 1 && play::mover_of(*kept.front()) == play::Mover::player) {
    watch(requests, set, 1, *kept.front());
  }
}

}  // namespace rockfall::app::screens
