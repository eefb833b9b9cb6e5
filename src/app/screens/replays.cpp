// The kept replays: the list of caves, one cave's best and last, and the menu over a replay.
#include <algorithm>
#include <utility>

#include "app/courses/viewer.hpp"
#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

std::string summary_of(const KeptReplay& kept) {
  return result_of(kept.outcome, kept.score) + (kept.recording.assisted ? ", assisted" : "");
}

std::string name_of(const AnyCave& cave) {
  const std::string name = cave.name().empty() ? "Unnamed cave" : cave.name();
  const int level = cave.classic() != nullptr ? cave.classic()->level : 1;
  return level > 1 ? name + ", level " + std::to_string(level) : name;
}

void save_replay(Session& session, const play::Recording& recording) {
  offer_file(session, file_name_for(recording.cave.name(), "replay"),
             play::write_replay_file(recording));
}

void run_cave_replays(MenuBuilder& menu, Session& session);
const Screen cave_replays{"cave-replays", run_cave_replays};

void go_back_to_cave(Session& session) {
  session.show_title();
  for (const Screen* screen : {&more, &replays, &cave_replays}) {
    session.menus().open(*screen);
  }
}

// A run in progress waits underneath.
void watch_kept(Session& session, play::Recording recording) {
  if (Playing* playing = session.playing()) {
    playing->watch(std::move(recording));
    return;
  }
  session.start(std::make_unique<Viewer>(session, Showing{std::move(recording), go_back_to_cave}));
}

void run_replays(MenuBuilder& menu, Session& session) {
  constexpr int per_page = 4;
  ReplayStore& store = session.replays();
  std::vector<std::string> caves = store.caves();
  if (const Playing* playing = session.playing()) {
    const auto present =
        std::ranges::find(caves, play::identity_of(playing->run().attempt().cave()));
    if (present != caves.end()) {
      std::rotate(caves.begin(), present, present + 1);
    }
  }
  menu.title("Replays");
  if (caves.empty()) {
    menu.say("Your last attempt and your best win at each cave will be kept here.");
  }
  for (const int at : menu.on_page(static_cast<int>(caves.size()), per_page)) {
    auto kept = store.find(caves[at], Take::best);
    if (!kept) {
      kept = store.find(caves[at], Take::last);
    }
    if (kept && menu.button("cave-" + std::to_string(at + 1), name_of(kept->recording.cave),
                            {.note = summary_of(*kept)})) {
      session.replayed_cave() = caves[at];
      session.menus().open(cave_replays);
    }
  }
  menu.page_buttons();
  format::Settings chosen = session.settings();
  if (menu.toggle("ghost", "Race a ghost of your best", chosen.ghost)) {
    session.change_settings(chosen);
  }
  back_button(menu, session);
}

void run_cave_replays(MenuBuilder& menu, Session& session) {
  ReplayStore& store = session.replays();
  menu.title("Replays");
  for (const Take take : {Take::best, Take::last}) {
    auto kept = store.find(session.replayed_cave(), take);
    if (!kept) {
      continue;
    }
    const std::string word = take == Take::best ? "best" : "last";
    menu.title(name_of(kept->recording.cave));
    if (menu.button(word, take == Take::best ? "Watch your best" : "Watch your last attempt",
                    {.note = summary_of(*kept)})) {
      watch_kept(session, std::move(kept->recording));
      return;
    }
    if (menu.button("share-" + word, "Share " + word, {.compact = true})) {
      app::share(session, kept->recording);
    }
    if (menu.button("save-" + word, "Save " + word + " as a file", {.compact = true})) {
      save_replay(session, kept->recording);
    }
  }
  back_button(menu, session);
}

}  // namespace

void watching_menu(MenuBuilder& menu, Session& session) {
  Playing& playing = *session.playing();
  const play::Recording& recording = playing.replay_player()->recording();
  menu.title("Replay");
  menu.say(name_of(recording.cave));
  if (menu.button("resume", "Keep watching")) {
    session.menus().close();
  }
  if (menu.button("save", "Save as a file", {.compact = true})) {
    save_replay(session, recording);
  }
  if (menu.button("share", "Share", {.compact = true})) {
    app::share(session, recording);
  }
  // Last, since it destroys the recording.
  if (menu.button("back", "Stop watching", {.primary = true})) {
    playing.stop_watching();
  }
}

const Screen replays{"replays", run_replays};

}  // namespace rockfall::app::screens
