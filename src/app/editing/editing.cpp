#include "app/editing/editing.hpp"

#include <algorithm>

#include "app/editing/bench_painter.hpp"
#include "app/editing/gestures.hpp"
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
  Parts(Session& owner, editor::Draft draft) : session(owner), bench(std::move(draft)) {}

  void start();
  // Brings everything up to date with the draft, whoever changed it.
  void catch_up();
  void obey(const Slot& slot);
  void hold_pen(bool down);
  void point_at_slots(const Pointer& pointer);
  void search();
  void save();

  Session& session;
  Bench bench;
  Gestures gestures{bench.easel, bench.viewport};
  BenchPainter painter;
  Size screen;
  std::uint64_t revision = 0;
  bool searching = false;
  std::optional<Duration> until_saving;
  editor::Verdict announced = editor::Verdict::thinking;
  Point pen_down_at;
  bool pen_fresh = false;  // This press of the key began the stroke.
};

void Editing::Parts::start() {
  bench.judge = {};
  bench.easel.reset();
  bench.viewport.zoom_to_fit();
  bench.drawer = false;
  revision = bench.draft.revision();
  searching = true;
  announced = editor::Verdict::thinking;
  catch_up();
}

void Editing::Parts::catch_up() {
  if (std::exchange(revision, bench.draft.revision()) != bench.draft.revision()) {
    searching = true;
    until_saving = saving_delay;
  }
  bench.easel.follow_draft();
  bench.judge.consider(bench.draft);
  bench.unit = art::unit_for(screen, session.appearance().pixel_ratio);
  bench.device =
      session.uses_touch() && !bench.by_cursor ? input::Device::finger : session.legend().device();
  const Box pixels = art::box_of({0, 0, screen.width, screen.height});
  bench.layout = lay_out_bench(
      art::scaled(pixels, 1 / bench.unit),
      {bench.palette(), bench.easel.brush(), bench.easel.tool() == Tool::select, bench.drawer});
  if (!bench.drawer) {
    bench.viewport.frame(art::rounded(art::scaled(bench.layout.cave, bench.unit)),
                         bench.draft.sheet().size(), bench.unit);
  }
  if (bench.easel.take_question()) {
    session.menus().open(screens::editor_flatten);
  }
}

void Editing::Parts::obey(const Slot& slot) {
  gestures.drop_pointers();
  bench.obey(slot, session);
  catch_up();
  if (slot.order <= Order::pan || slot.order >= Order::brush) {
    session.platform().announce(std::string(facts_of(static_cast<Order>(bench.easel.tool())).name) +
                                ": " + std::string(editor::label_of(bench.easel.brush())));
  }
}

// A shape can be dragged out with the key held, or marked with a press at each end.
void Editing::Parts::hold_pen(bool down) {
  Easel& easel = bench.easel;
  bench.by_cursor = true;
  if (down && bench.drawer) {
    bench.drawer = false;
  } else if (down) {
    pen_fresh = !easel.stroking();
    pen_down_at = easel.cursor();
    if (pen_fresh) {
      easel.begin();
    }
  } else {
    const bool two_ended =
        easel.tool() != Tool::pencil && easel.tool() != Tool::fill && easel.tool() != Tool::pick;
    if (!two_ended || !pen_fresh || easel.cursor() != pen_down_at) {
      easel.end();
    }
  }
  catch_up();
}

// A button acts when it is released, so that a finger can rest on it to read its line.
void Editing::Parts::point_at_slots(const Pointer& pointer) {
  const auto& slots = bench.layout.slots;
  const auto found = std::ranges::find_if(
      slots, [&](const Slot& slot) { return slot.box.contains(pointer.at * (1 / bench.unit)); });
  const std::optional<Slot> under = found != slots.end() ? std::optional(*found) : std::nullopt;
  const bool chosen = bench.pressed && pointer.phase == PointerPhase::up && under == bench.pointed;
  if (pointer.phase != PointerPhase::move) {
    bench.pressed = pointer.phase == PointerPhase::down && under;
  }
  if (!bench.pressed || pointer.phase == PointerPhase::down) {
    bench.pointed = pointer.touch && !bench.pressed ? std::nullopt : under;
  }
  if (chosen) {
    session.director().play(sound::Clip::menu_move);
    obey(*under);
  }
}

void Editing::Parts::search() {
  searching = !bench.judge.work(thinking_slice);
  const editor::Finding& finding = bench.judge.finding();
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
  parts_->bench.draft = std::move(draft);
  parts_->start();
}

editor::Draft& Editing::draft() {
  return parts_->bench.draft;
}

editor::Judge& Editing::judge() {
  parts_->bench.judge.consider(draft());
  return parts_->bench.judge;
}

void Editing::confirm_flatten() {
  parts_->bench.easel.confirm_flatten();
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
    parts.obey({Order::brush, parts.bench.palette()[code.back() - '1']});
    return true;
  }
  const auto order = order_for_key(code, parts.session.legend().letter_on(code));
  const bool repeats = (order >= Order::undo && order <= Order::zoom_in) || order > Order::brush;
  if (order && (phase == KeyPhase::down || repeats)) {
    parts.obey({*order});
  }
  return order.has_value();
}

void Editing::button(input::PadButton button, bool down) {
  parts_->catch_up();
  parts_->bench.by_cursor = true;
  if (button == input::PadButton::south) {
    parts_->hold_pen(down);
  } else if (const auto order = order_for_button(button); order && down) {
    parts_->obey({*order});
  }
}

void Editing::move_cursor(Direction direction) {
  if (direction == Direction::none) {
    return;
  }
  Bench& bench = parts_->bench;
  bench.by_cursor = true;
  bench.pointed.reset();
  bench.pressed = false;
  if (bench.drawer) {
    const Point way = offset(direction);
    parts_->obey({way.x + way.y > 0 ? Order::next_brush : Order::previous_brush});
    return;
  }
  bench.easel.move_to(bench.easel.cursor() + direction);
  bench.viewport.reveal(bench.easel.cursor());
  const auto under = bench.easel.shown().value_or(bench.easel.cursor(), editor::Brush::space);
  parts_->session.platform().announce(editor::label_of(under));
}

void Editing::pointer(const Pointer& pointer) {
  Parts& parts = *parts_;
  Bench& bench = parts.bench;
  bench.by_cursor = false;
  parts.session.set_uses_touch(pointer.touch);
  if (!pointer.touch) {
    parts.session.legend().set_device(input::Device::keyboard);
  }
  parts.catch_up();
  const bool on_cave = !bench.drawer && bench.viewport.area().contains(pointer.at);
  if (parts.gestures.active() || (on_cave && !bench.pressed)) {
    bench.pointed.reset();
    parts.gestures.pointer(pointer);
    parts.catch_up();
  } else {
    parts.point_at_slots(pointer);
  }
}

void Editing::scroll(float pixels) {
  parts_->gestures.wheel(pixels / (wheel_notch * parts_->session.appearance().pixel_ratio));
}

void Editing::release_all() {
  parts_->gestures.drop_pointers();
  parts_->bench.easel.cancel();
  parts_->bench.pointed.reset();
  parts_->bench.pressed = false;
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
         !parts.painter.settled() || parts.revision != parts.bench.draft.revision();
}

void Editing::draw(art::Canvas& canvas) {
  parts_->screen = canvas.frame().size;
  parts_->catch_up();
  parts_->painter.draw(canvas, parts_->bench, parts_->session.appearance());
}

std::string Editing::state() {
  parts_->catch_up();
  return parts_->bench.state(parts_->session.appearance().pixel_ratio);
}

}  // namespace rockfall::app
