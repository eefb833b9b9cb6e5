#include "app/editing/editing.hpp"

#include <algorithm>
#include <utility>

#include "app/editing/editor_painter.hpp"
#include "app/editing/gestures.hpp"
#include "app/editing/opening.hpp"
#include "app/editing/screens.hpp"
#include "app/session.hpp"
#include "app/slices.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::app {
namespace {

constexpr Duration saving_delay = milliseconds(300);
constexpr float wheel_notch = 50;  // CSS pixels.

Direction arrow_of(std::string_view code) {
  constexpr std::array<std::string_view, 4> arrows{"ArrowLeft", "ArrowUp", "ArrowRight",
                                                   "ArrowDown"};
  const auto found = std::ranges::find(arrows, code);
  return found != arrows.end() ? straight_directions[found - arrows.begin()] : Direction::none;
}

}  // namespace

struct Editing::Parts {
  Parts(Session& owner, editor::Draft draft) : session(owner), screen(std::move(draft)) {}

  void start();
  // Brings everything up to date with the draft, whoever changed it.
  void catch_up();
  void perform(const EditorButton& button);
  void hold_pen(bool down);
  void point_at_buttons(const Pointer& pointer);
  void search();
  void save();

  Session& session;
  EditorScreen screen;
  Gestures gestures{screen.strokes, screen.viewport};
  EditorPainter painter;
  Size size;  // In device pixels.
  std::uint64_t revision = 0;
  bool searching = false;
  std::optional<Duration> until_saving;
  editor::Verdict announced = editor::Verdict::thinking;
  Point pen_down_at;
  bool pen_fresh = false;  // This press of the key began the stroke.
};

void Editing::Parts::start() {
  screen.judge = {};
  screen.strokes.reset();
  screen.viewport.zoom_to_fit();
  screen.palette_open = false;
  revision = screen.draft.revision();
  searching = true;
  announced = editor::Verdict::thinking;
  catch_up();
}

void Editing::Parts::catch_up() {
  if (std::exchange(revision, screen.draft.revision()) != screen.draft.revision()) {
    searching = true;
    until_saving = saving_delay;
  }
  screen.strokes.follow_draft();
  screen.judge.consider(screen.draft);
  screen.unit = art::unit_for(size, session.appearance().pixel_ratio);
  screen.device =
      session.uses_touch() && !screen.by_cursor ? input::Device::finger : session.legend().device();
  const Box whole = art::box_of({0, 0, size.width, size.height});
  screen.layout = lay_out_editor(art::scaled(whole, 1 / screen.unit),
                                 {screen.palette(), screen.strokes.brush(),
                                  screen.strokes.tool() == Tool::select, screen.palette_open});
  if (!screen.palette_open) {
    screen.viewport.frame(art::rect_of(art::scaled(screen.layout.cave, screen.unit)),
                          screen.draft.sheet().size(), screen.unit);
  }
  if (screen.strokes.take_question()) {
    session.menus().open(screens::editor_flatten);
  }
  if (const std::optional<Error> refusal = screen.draft.take_refusal()) {
    session.tell("That change cannot be made", "With it, " + refusal->message + ".");
  }
}

void Editing::Parts::perform(const EditorButton& button) {
  gestures.drop_pointers();
  const Strokes& strokes = screen.strokes;
  const std::pair before(strokes.tool(), strokes.brush());
  screen.perform(button, session);
  catch_up();
  const bool chose =
      facts_of(button.action).tool.has_value() || button.action == EditorAction::brush;
  if (chose || before != std::pair(strokes.tool(), strokes.brush())) {
    session.platform().announce(std::string(facts_of(strokes.tool()).name) + ": " +
                                std::string(editor::label_of(strokes.brush())));
  }
}

// A shape can be dragged out with the key held, or marked with a press at each end.
void Editing::Parts::hold_pen(bool down) {
  Strokes& strokes = screen.strokes;
  screen.by_cursor = true;
  if (down && screen.palette_open) {
    screen.palette_open = false;
  } else if (down) {
    pen_fresh = !strokes.stroking();
    pen_down_at = strokes.cursor();
    if (pen_fresh) {
      strokes.begin();
    }
  } else {
    const bool two_ended = strokes.tool() != Tool::pencil && strokes.tool() != Tool::fill &&
                           strokes.tool() != Tool::pick;
    if (!two_ended || !pen_fresh || strokes.cursor() != pen_down_at) {
      strokes.end();
    }
  }
  catch_up();
}

// A button acts when it is released, so that a finger can rest on it to read its line.
void Editing::Parts::point_at_buttons(const Pointer& pointer) {
  const auto& buttons = screen.layout.buttons;
  const auto found = std::ranges::find_if(buttons, [&](const EditorButton& button) {
    return button.box.contains(pointer.at * (1 / screen.unit));
  });
  const std::optional<EditorButton> under =
      found != buttons.end() ? std::optional(*found) : std::nullopt;
  const bool chosen =
      screen.pressed && pointer.phase == PointerPhase::up && under == screen.pointed;
  if (pointer.phase != PointerPhase::move) {
    screen.pressed = pointer.phase == PointerPhase::down && under;
  }
  if (!screen.pressed || pointer.phase == PointerPhase::down) {
    screen.pointed = pointer.touch && !screen.pressed ? std::nullopt : under;
  }
  if (chosen) {
    session.director().play(sound::Clip::menu_move);
    perform(*under);
  }
}

void Editing::Parts::search() {
  searching = !screen.judge.work(thinking_slice);
  const editor::Finding& finding = screen.judge.finding();
  const bool news = finding.verdict != editor::Verdict::thinking && finding.verdict != announced;
  if (news) {
    announced = finding.verdict;
    session.platform().announce(std::string(label_of(announced)) + ". " + finding.reason);
  }
  if (news || !searching) {
    session.menus().refresh();
  }
}

void Editing::Parts::save() {
  if (std::exchange(until_saving, std::nullopt)) {
    keep_draft(session);
  }
}

Editing::Editing(Session& session, editor::Draft draft)
    : parts_(std::make_unique<Parts>(session, std::move(draft))) {
  parts_->start();
}

Editing::~Editing() = default;

void Editing::open(editor::Draft draft) {
  parts_->screen.draft = std::move(draft);
  parts_->start();
}

editor::Draft& Editing::draft() {
  return parts_->screen.draft;
}

CaveNumber Editing::cave_number() const {
  return parts_->screen.draft.current() + 1;
}

std::optional<AnyCave> Editing::playable_cave() {
  Result<AnyCave> cave = draft().cave(draft().current());
  if (!cave) {
    parts_->session.tell("This cave cannot be played", cave.error().message);
    return std::nullopt;
  }
  return std::move(*cave);
}

editor::Judge& Editing::judge() {
  parts_->screen.judge.consider(draft());
  return parts_->screen.judge;
}

const editor::Finding& Editing::settled_finding() {
  judge().hurry();
  return judge().finding();
}

void Editing::confirm_flatten() {
  parts_->screen.strokes.confirm_flatten();
}

bool Editing::key(std::string_view code, KeyPhase phase) {
  Parts& parts = *parts_;
  parts.catch_up();
  if (code == "Space") {
    if (phase != KeyPhase::repeat) {
      parts.hold_pen(phase == KeyPhase::down);
    }
    return true;
  }
  if (phase == KeyPhase::up) {
    return false;
  }
  if (const Direction direction = arrow_of(code); direction != Direction::none) {
    move_cursor(direction);
    return true;
  }
  if (code.starts_with("Digit") && code.back() > '0' && code.back() <= '9') {
    parts.perform({EditorAction::brush, parts.screen.palette()[code.back() - '1']});
    return true;
  }
  const auto action = action_for_key(code, parts.session.legend().letter_on(code));
  if (action && (phase == KeyPhase::down || facts_of(*action).repeats)) {
    parts.perform({*action});
  }
  return action.has_value();
}

void Editing::button(input::PadButton button, bool down) {
  parts_->catch_up();
  parts_->screen.by_cursor = true;
  if (button == input::PadButton::south) {
    parts_->hold_pen(down);
  } else if (const auto action = action_for_button(button); action && down) {
    parts_->perform({*action});
  }
}

void Editing::move_cursor(Direction direction) {
  if (direction == Direction::none) {
    return;
  }
  EditorScreen& screen = parts_->screen;
  screen.by_cursor = true;
  screen.pointed.reset();
  screen.pressed = false;
  if (screen.palette_open) {
    const Point way = offset(direction);
    parts_->perform({way.x + way.y > 0 ? EditorAction::next_brush : EditorAction::previous_brush});
    return;
  }
  screen.strokes.move_to(screen.strokes.cursor() + direction);
  screen.viewport.reveal(screen.strokes.cursor());
  const auto under = screen.strokes.shown().value_or(screen.strokes.cursor(), editor::Brush::space);
  parts_->session.platform().announce(editor::label_of(under));
}

void Editing::pointer(const Pointer& pointer) {
  Parts& parts = *parts_;
  EditorScreen& screen = parts.screen;
  screen.by_cursor = false;
  parts.session.set_uses_touch(pointer.touch);
  if (!pointer.touch) {
    parts.session.legend().set_device(input::Device::keyboard);
  }
  parts.catch_up();
  const bool on_cave = !screen.palette_open && screen.viewport.area().contains(pointer.at);
  if (parts.gestures.active() || (on_cave && !screen.pressed)) {
    screen.pointed.reset();
    parts.gestures.pointer(pointer);
    parts.catch_up();
  } else {
    parts.point_at_buttons(pointer);
  }
}

void Editing::scroll(float pixels) {
  parts_->gestures.wheel(pixels / (wheel_notch * parts_->session.appearance().pixel_ratio));
}

void Editing::release_all() {
  parts_->gestures.drop_pointers();
  parts_->screen.strokes.cancel();
  parts_->screen.pointed.reset();
  parts_->screen.pressed = false;
  parts_->catch_up();
  parts_->save();
}

void Editing::advance(Duration elapsed) {
  Parts& parts = *parts_;
  parts.catch_up();
  if (parts.searching && !parts.gestures.active()) {
    parts.search();
  }
  if (parts.until_saving && (*parts.until_saving -= elapsed) <= Duration{}) {
    parts.save();
  }
}

bool Editing::busy() const {
  const Parts& parts = *parts_;
  return (parts.searching && !parts.gestures.active()) || parts.until_saving ||
         !parts.painter.settled() || parts.revision != parts.screen.draft.revision();
}

void Editing::draw(art::Canvas& canvas) {
  parts_->size = canvas.frame().size;
  parts_->catch_up();
  parts_->painter.draw(canvas, parts_->screen, parts_->session.appearance());
}

std::string Editing::state() {
  parts_->catch_up();
  return parts_->screen.state(parts_->session.appearance().pixel_ratio);
}

}  // namespace rockfall::app
