#include "app/state_report.hpp"

#include "app/editing/editing.hpp"
#include "app/json.hpp"
#include "app/playing/button_facts.hpp"
#include "app/session.hpp"
#include "base/hash.hpp"

namespace rockfall::app {
namespace {

// Where the things that can be touched were last drawn.
std::string targets_of(Session& session) {
  const float ratio = session.appearance().pixel_ratio;
  const art::Layout& layout = session.panel().layout();
  const Vec miner = session.scene().miner_on_screen();
  JsonObject targets;
  targets.raw("cave", json_of(art::box_of(layout.cave), ratio));
  targets.raw("miner",
              json_of(Box{miner.x, miner.y}.grown(session.scene().cell_size() / 2), ratio));
  if (!layout.pad.empty()) {
    targets.raw("pad", json_of(layout.pad, ratio));
  }
  if (!layout.track.empty()) {
    targets.raw("track", json_of(layout.track, ratio));
  }
  for (const art::PlacedButton& placed : layout.buttons) {
    targets.raw(facts_of(placed.button).name, json_of(placed.box, ratio));
  }
  std::vector<std::string> actions;
  for (const Box box : session.panel().action_boxes()) {
    actions.push_back(json_of(box, ratio));
  }
  return targets.raw("actions", json_list(actions)).json();
}

std::string_view word_for(Direction direction) {
  if (is_sideways(direction)) {
    return direction == Direction::left ? "left" : "right";
  }
  return direction == Direction::up ? "up" : "down";
}

std::string hint_of(const HelpView& help) {
  if (!help.verdict) {
    return "null";
  }
  std::vector<std::string> moves;
  moves.reserve(help.moves.size());
  for (const play::HintedMove& move : help.moves) {
    moves.emplace_back(word_for(move.direction));
  }
  return JsonObject()
      .text("verdict", name_of(*help.verdict))
      .raw("moves", json_texts(moves))
      .flag("awaitingMove", help.awaiting_move)
      .flag("waiting", help.waiting)
      .json();
}

std::string replay_of(const ReplayPlayer* replay_player) {
  if (replay_player == nullptr) {
    return "null";
  }
  return JsonObject()
      .number("length", replay_player->tape().length())
      .number("speed", replay_player->speed())
      .flag("running", replay_player->running())
      .json();
}

void report_help(JsonObject& state, const HelpView& help) {
  state.raw("hint", hint_of(help))
      .flag("thinking", help.thinking)
      .flag("lost", help.loss != solver::Loss::none)
      .flag("rewinding", help.rewinding)
      .flag("demonstrating", help.demonstrating)
      .flag("assisted", help.assisted);
}

void report_run(JsonObject& state, Session& session) {
  const Playing& playing = *session.playing();
  const play::Run& run = playing.run();
  const play::Game& game = playing.game();
  const Status status = game.status();
  const ReplayPlayer* watched = session.playing()->replay_player();
  state.text("mode", session.playing()->course().name())
      .number("cave", watched != nullptr ? watched->recording().number : run.number())
      .raw("miner", json_of(status.miner + status.origin))
      .text("outcome", name_of(status.outcome))
      .number("steps", status.steps)
      .number("moves", watched != nullptr ? 0 : std::ssize(run.attempt().walks()))
      .number("par", watched != nullptr ? 0 : generator::par_of(run.proof()))
      .number("diamonds", status.diamonds)
      .number("quota", status.quota)
      .number("seconds", status.seconds_left)
      .number("score", playing.score())
      .number("lives", run.lives().value_or(0))
      .flag("practice", run.terms().practice)
      .text("message", playing.banner().title)
      .raw("actions", json_texts(playing.banner().actions))
      .raw("map", json_texts(game.map()))
      .text("hash", hex_of(game.hash()))
      .raw("targets", targets_of(session));
  report_help(state, playing.help());
  const std::optional<Point> ghost = session.playing()->ghost();
  state.raw("ghost", ghost ? json_of(*ghost + status.origin) : "null")
      .raw("replay", replay_of(watched));
}

void report_no_run(JsonObject& state) {
  for (const char* key : {"mode", "cave", "miner", "outcome", "ghost", "replay"}) {
    state.raw(key, "null");
  }
  for (const char* key : {"steps", "diamonds", "score", "lives"}) {
    state.number(key, 0);
  }
  state.raw("map", "[]");
}

}  // namespace

std::string report_state(Session& session) {
  const Menu* menu = session.menus().menu();
  JsonObject state;
  const char* uncovered = session.playing() != nullptr ? "playing" : "editing";
  state.text("screen", menu != nullptr ? menu->id : uncovered);
  state.raw("editor", session.editing() != nullptr ? session.editing()->state() : "null");
  if (session.playing() != nullptr) {
    report_run(state, session);
  } else {
    report_no_run(state);
  }
  if (menu != nullptr) {
    state.text("focus", menu->controls[menu->focus].id);
  }
  state.flag("reducedMotion", session.appearance().reduced_motion)
      .flag("fullScreen", session.system().full_screen);
  JsonObject best;
  for (const Mode mode : arcade_modes) {
    best.number(name_of(mode), session.saves().save().record(mode).best_score);
  }
  return state.raw("best", best.json()).json();
}

}  // namespace rockfall::app
