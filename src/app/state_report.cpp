#include "app/state_report.hpp"

#include "activities/common/button_facts.hpp"
#include "app/controls.hpp"
#include "app/json.hpp"
#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "cave/classic/symbols.hpp"
#include "generator/generator.hpp"

namespace rockfall::app {
namespace {

// Where the things that can be touched were last drawn.
std::string targets_of(const Presentation& presentation, float ratio) {
  const art::Layout& layout = presentation.panel.layout();
  const Vec miner = presentation.scene.miner_on_screen();
  JsonObject targets;
  targets.raw("cave", json_of(art::box_of(layout.cave), ratio));
  targets.raw("miner",
              json_of(Box{miner.x, miner.y}.grown(presentation.scene.cell_size() / 2), ratio));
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
  for (const Box box : presentation.panel.action_boxes()) {
    actions.push_back(json_of(box, ratio));
  }
  return targets.raw("actions", json_list(actions)).json();
}

// A diagonal is named by its sideways half, which is enough to ask a hint for it.
std::string_view word_for(Direction direction) {
  const Point way = offset(direction);
  if (way.x != 0) {
    return way.x < 0 ? "left" : "right";
  }
  return way.y < 0 ? "up" : "down";
}

std::string hint_of(const HelpView& help) {
  if (!help.verdict) {
    return "null";
  }
  std::vector<std::string> moves;
  std::vector<std::string> snaps;
  for (const play::HintedMove& move : help.moves) {
    moves.emplace_back(word_for(move.direction));
    snaps.emplace_back(move.snap ? "true" : "false");
  }
  return JsonObject()
      .text("verdict", name_of(*help.verdict))
      .raw("moves", json_texts(moves))
      .raw("snaps", json_list(snaps))
      .flag("awaitingMove", help.awaiting_move)
      .flag("waiting", help.waiting)
      .json();
}

std::string replay_of(const Watch& watch) {
  return JsonObject()
      .number("length", watch.timeline().length())
      .number("speed", watch.speed())
      .flag("running", watch.running())
      .json();
}

// Names the cells that the map shows with one shared symbol.
std::string others_in(const classic::Elements& elements) {
  std::vector<std::string> cells;
  for (const Point at : classic::cells_that_share_a_symbol(elements)) {
    cells.push_back(JsonObject()
                        .number("x", at.x)
                        .number("y", at.y)
                        .text("element", facts_of(elements[at]).name)
                        .json());
  }
  return json_list(cells);
}

void report_game(JsonObject& state, const play::Game& game, const Prompt& prompt) {
  const Status status = game.status();
  state.raw("miner", json_of(status.miner + status.origin))
      .text("outcome", name_of(status.outcome))
      .number("steps", status.steps)
      .number("diamonds", status.diamonds)
      .number("quota", status.quota)
      .number("seconds", status.seconds_left)
      .raw("map", json_texts(game.map()))
      .raw("others", others_in(game.elements()))
      .text("hash", hex_of(game.hash()))
      .text("message", prompt.banner.title)
      .raw("actions", json_texts(prompt.banner.actions));
}

void report_marks(JsonObject& state, Play* play) {
  const std::optional<Challenge> challenge =
      play != nullptr ? play->settled_challenge() : std::nullopt;
  if (!challenge || challenge->goals.par > 0) {
    state.raw("goals", "null").raw("marks", "null");
    return;
  }
  const auto [diamonds, seconds, par] = challenge->goals;
  state.raw("goals", JsonObject().number("diamonds", diamonds).number("seconds", seconds).json())
      .raw("marks", JsonObject()
                        .flag("cleared", challenge->held.cleared)
                        .flag("diamonds", challenge->held.diamonds)
                        .flag("time", challenge->held.time)
                        .json());
}

// At least one of the two is there. With both, the moves that are watched belong to the run.
void report_run(JsonObject& state, Play* play, const Watch* watch) {
  const bool replaying = watch != nullptr && !watch->demonstrating();
  const play::Run* run = play != nullptr ? &play->run() : nullptr;
  state.text("mode", play != nullptr ? play->course().name() : "replay")
      .number("lives", run != nullptr ? run->lives().value_or(0) : 0)
      .flag("practice", run != nullptr && run->terms().practice)
      .flag("demonstrating", watch != nullptr && !replaying)
      .raw("replay", replaying ? replay_of(*watch) : "null");
  if (replaying) {
    state.number("cave", watch->recording().number)
        .number("moves", 0)
        .number("par", 0)
        .number("score", watch->timeline().game().status().score)
        .flag("assisted", watch->recording().assisted);
  } else if (play != nullptr) {
    state.number("cave", run->number())
        .number("moves", std::ssize(run->attempt().walks()))
        .number("par", generator::par_of(play->assistance().win_from_start()))
        .number("score", run->score())
        .flag("assisted", run->assisted());
  }
  const bool playing = play != nullptr && watch == nullptr;
  const HelpView help = playing ? play->assistance().view() : HelpView{};
  const std::optional<Point> ghost = playing ? play->ghost() : std::nullopt;
  state.raw("hint", hint_of(help))
      .flag("thinking", help.thinking)
      .flag("lost", help.loss != solver::Loss::none)
      .flag("rewinding", help.rewinding)
      .raw("ghost", ghost ? json_of(*ghost + play->game().status().origin) : "null");
}

void report_no_run(JsonObject& state) {
  for (const char* key : {"mode", "cave", "miner", "outcome", "ghost", "replay"}) {
    state.raw(key, "null");
  }
  for (const char* key : {"steps", "diamonds", "score", "lives"}) {
    state.number(key, 0);
  }
  state.raw("map", "[]").raw("others", "[]");
}

std::string editor_of(const EditorState& editor, float ratio) {
  const editor::Sheet& sheet = editor.draft.sheet();
  std::vector<std::string> rows(sheet.height());
  for (const Point cell : sheet.points()) {
    rows[cell.y] += symbol_of(sheet[cell]);
  }
  const Box first = editor.viewport.box_of({});
  JsonObject targets;
  targets.raw("cave", json_of({first.x, first.y, first.width * static_cast<float>(sheet.width()),
                               first.height * static_cast<float>(sheet.height())},
                              ratio));
  for (const EditorButton& button : editor.layout.buttons) {
    targets.raw(editor.facts_for(button).id, json_of(button.box, ratio / editor.unit));
  }
  return JsonObject()
      .raw("map", json_texts(rows))
      .raw("others", others_in(sheet))
      .raw("cursor", json_of(editor.strokes.cursor()))
      .text("tool", facts_of(editor.strokes.tool()).id)
      .text("brush", classic::facts_of(editor.strokes.brush()).name)
      .text("verdict", name_of(editor.judge.finding().verdict))
      .text("reason", editor.judge.finding().reason)
      .number("cave", editor.draft.current() + 1)
      .number("caves", editor.draft.cave_count())
      .number("level", editor.draft.level())
      .flag("oneLevel", editor.draft.edits_one_level())
      .raw("problems", json_texts(editor.problems))
      .raw("targets", targets.json())
      .json();
}

std::string field_of(const DrawnField& field) {
  const std::string_view text = field.text();
  return JsonObject()
      .text("text", text)
      .number("caret", static_cast<std::int64_t>(count_characters(text.substr(0, field.caret()))))
      .text("selection", field.selection().of(text))
      .json();
}

// In the page, a test reads all this from the HTML.
std::string drawn_menu_of(const Menu& menu, const DrawnMenu& drawn, float ratio) {
  std::vector<std::string> controls;
  for (const Box box : drawn.boxes_of_controls(menu)) {
    const Control& control = menu.controls[controls.size()];
    controls.push_back(JsonObject()
                           .text("id", control.id)
                           .text("label", control.label)
                           .text("note", control.note)
                           .number("value", control.value)
                           .raw("box", json_of(box, ratio))
                           .json());
  }
  const std::optional<TileMove> move = drawn.carried_tile();
  return JsonObject()
      .raw("controls", json_list(controls))
      .raw("field", drawn.field() != nullptr ? field_of(*drawn.field()) : "null")
      .flag("picking", drawn.picking())
      .raw("carrying",
           move ? JsonObject().number("from", move->from).number("to", move->to).json() : "null")
      .json();
}

}  // namespace

std::string report_state(const ActivityStack& stack, const ActivityContext& context,
                         const format::Save& save, const DrawnMenu* drawn) {
  const art::Appearance appearance = context.preferences.appearance();
  const Menu* menu = stack.menu();
  const Watch* watch = stack.top_as<Watch>();
  Play* play = watch == nullptr || watch->of_player() ? stack.find<Play>() : nullptr;
  Edit* edit = stack.find<Edit>();
  JsonObject state;
  const char* uncovered = stack.top_as<Edit>() != nullptr ? "editing" : "playing";
  state.text("screen", menu != nullptr ? menu->id : uncovered)
      .raw("editor", edit != nullptr ? editor_of(edit->state(), appearance.pixel_ratio) : "null");
  if (play != nullptr || watch != nullptr) {
    report_game(state, watch != nullptr ? watch->timeline().game() : play->game(),
                stack.top().prompt());
    report_run(state, play, watch);
    state.raw("targets", targets_of(context.presentation, appearance.pixel_ratio));
  } else {
    report_no_run(state);
  }
  report_marks(state, play);
  if (menu != nullptr) {
    state.text("focus", menu->controls[menu->focus].id);
  }
  if (can_draw_menus && drawn != nullptr && menu != nullptr) {
    state.raw("menu", drawn_menu_of(*menu, *drawn, appearance.pixel_ratio));
  }
  JsonObject best;
  for (const Mode mode : arcade_modes) {
    best.number(name_of(mode), save.record(mode).best_score);
  }
  return state.flag("reducedMotion", appearance.reduced_motion)
      .flag("fullScreen", context.preferences.system().full_screen)
      .raw("best", best.json())
      .json();
}

}  // namespace rockfall::app
