// The kept replays: the list of caves, one cave's best and last, and the menu over a replay.
#include <algorithm>
#include <utility>

#include "activities/watch.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const KeptReplay& kept) {
  return in_brief(kept.tally) + (kept.tally.assisted ? ", assisted" : "");
}

std::string name_with_level(const AnyCave& cave) {
  const std::string name = cave.name().empty() ? "Unnamed cave" : cave.name();
  return cave.level() > 1 ? name + ", level " + std::to_string(cave.level()) : name;
}

void save_replay(ScreenContext& context, const play::Recording& recording) {
  offer_file(context, file_name_for(recording.cave.name(), "replay"),
             play::write_replay_file(recording));
}

void offer_take(MenuBuilder& menu, ScreenContext& context, const KeptReplay& kept, Take take) {
  const std::string word = take == Take::best ? "best" : "last";
  menu.title(name_with_level(kept.recording.cave));
  if (menu.button(word, take == Take::best ? "Watch your best" : "Watch your last attempt",
                  {.note = summary_of(kept)})) {
    context.requests.add(WatchMoves{kept.recording, true});
  }
  if (menu.button("share-" + word, "Share " + word, {.compact = true})) {
    context.requests.add(ShareCave{kept.recording});
  }
  if (menu.button("save-" + word, "Save " + word + " as a file", {.compact = true})) {
    save_replay(context, kept.recording);
  }
}

ScreenPointer cave_replays(ScreenContext& context, const std::string& cave) {
  return screen_of({"cave-replays"}, [&context, cave](MenuBuilder& menu) {
    menu.title("Replays");
    for (const Take take : {Take::best, Take::last}) {
      if (const auto kept = context.storage.replays.find(cave, take)) {
        offer_take(menu, context, *kept, take);
      }
    }
    back_button(menu, context.requests);
  });
}

class Replays final : public Screen {
 public:
  Replays(ScreenContext& context, std::string first)
      : Screen({.name = "replays", .works = true}), context_(context), first_(std::move(first)) {}

  void build(MenuBuilder& menu) override {
    caves_ = context_.storage.replays.caves();
    if (const auto found = std::ranges::find(caves_, first_); found != caves_.end()) {
      std::rotate(caves_.begin(), found, found + 1);
    }
    menu.title("Replays", MenuStyle::gallery);
    menu.subtitle("Your best and last tries at each cave.");
    const int count = static_cast<int>(caves_.size());
    for (const int at :
         menu.scroll_through(context_.thumbnails.grid(usual_cave_shape, count), count)) {
      const Listing& listing = listing_of(caves_[at]);
      if (menu.tile("cave-" + std::to_string(at + 1), listing.name,
                    {.note = listing.summary, .picture = context_.thumbnails.find(caves_[at])})) {
        context_.requests.open(cave_replays(context_, caves_[at]));
      }
    }
    to_paint_ = menu.nearest_places();
    back_button(menu, context_.requests);
    format::Settings chosen = context_.preferences.settings();
    if (menu.action("ghost", chosen.ghost ? "Your ghost: on" : "Your ghost: off")) {
      chosen.ghost = !chosen.ghost;
      context_.preferences.change(chosen);
    }
  }

  bool work() override {
    for (const int at : to_paint_) {
      if (const auto kept =
              context_.thumbnails.find(caves_[at]) ? std::nullopt : find(caves_[at])) {
        context_.thumbnails.paint(caves_[at], kept->recording.cave, kept->recording.number);
        return true;
      }
    }
    return false;
  }

 private:
  struct Listing {
    std::string cave;
    std::string name;
    std::string summary;
  };

  std::optional<KeptReplay> find(const std::string& cave) {
    std::optional<KeptReplay> best = context_.storage.replays.find(cave, Take::best);
    return best ? std::move(best) : context_.storage.replays.find(cave, Take::last);
  }

  // The menu is built again for every picture, which must not read every replay again.
  const Listing& listing_of(const std::string& cave) {
    if (const auto known = std::ranges::find(listings_, cave, &Listing::cave);
        known != listings_.end()) {
      return *known;
    }
    const std::optional<KeptReplay> kept = find(cave);
    return listings_.emplace_back(
        kept ? Listing{cave, name_with_level(kept->recording.cave), summary_of(*kept)}
             : Listing{cave, "A damaged replay", "It has been set aside"});
  }

  ScreenContext& context_;
  std::string first_;
  std::vector<std::string> caves_;
  std::vector<Listing> listings_;
  std::vector<int> to_paint_;  // Places in the list.
};

}  // namespace

ScreenPointer replays(ScreenContext& context, std::string first) {
  return std::make_unique<Replays>(context, std::move(first));
}

ScreenPointer watching(ScreenContext& context, const Watch& watch) {
  return screen_of({"paused", "resume"}, [&context, &watch](MenuBuilder& menu) {
    menu.title("Replay");
    menu.say(name_with_level(watch.recording().cave));
    if (menu.button("resume", "Keep watching")) {
      context.requests.close();
    }
    if (menu.button("save", "Save as a file", {.compact = true})) {
      save_replay(context, watch.recording());
    }
    if (menu.button("share", "Share", {.compact = true})) {
      context.requests.add(ShareCave{watch.recording()});
    }
    if (menu.button("back", "Stop watching", {.primary = true})) {
      context.requests.add(Navigation::leave_activity);
    }
  });
}

}  // namespace rockfall::app::screens
