#include "activities/edit.hpp"

#include <algorithm>
#include <utility>

#include "activities/common/slices.hpp"
#include "activities/courses/test_course.hpp"
#include "art/ui/boxes.hpp"
#include "play/sharing.hpp"

namespace rockfall::app {
namespace {

constexpr Duration saving_delay = milliseconds(300);

Direction arrow_of(std::string_view code) {
  constexpr std::array<std::string_view, 4> arrows{"ArrowLeft", "ArrowUp", "ArrowRight",
                                                   "ArrowDown"};
  const auto found = std::ranges::find(arrows, code);
  return found != arrows.end() ? straight_directions[found - arrows.begin()] : Direction::none;
}

}  // namespace

Edit::Edit(ActivityContext context, Storage& storage, EditorKit& kit, editor::Draft draft)
    : context_(context), storage_(storage), kit_(kit), state_(std::move(draft)) {
  state_.strokes.set_copied(kit_.copied);
  state_.problems = state_.draft.problems();
  uncover();
}

void Edit::suspend() {
  gestures_.drop_pointers();
  state_.strokes.cancel();
  state_.pointed.reset();
  state_.pressed = false;
  kit_.copied = state_.strokes.copied();
  catch_up();
  keep();
}

void Edit::uncover() {
  context_.presentation.director.set_music(std::nullopt);
  catch_up();
}

void Edit::pointer(const Pointer& pointer) {
  state_.by_cursor = false;
  context_.preferences.set_uses_touch(pointer.touch);
  if (!pointer.touch) {
    context_.preferences.legend().set_device(input::Device::keyboard);
  }
  catch_up();
  const bool on_cave = !state_.palette_open && state_.viewport.area().contains(pointer.at);
  if (gestures_.active() || (on_cave && !state_.pressed)) {
    state_.pointed.reset();
    gestures_.pointer(pointer);
    catch_up();
  } else {
    point_at_buttons(pointer);
  }
}

bool Edit::in_motion(const Menu* menu) const {
  const bool must_warn = menu == nullptr && !warned_ && storage_.drafts.failing();
  return (searching_ && !gestures_.active()) || until_saving_ || !kit_.painter.settled() ||
         revision_ != state_.draft.revision() || must_warn;
}

void Edit::advance(Duration elapsed, const Menu* menu) {
  catch_up();
  if (searching_ && !gestures_.active()) {
    search();
  }
  if (until_saving_ && (*until_saving_ -= elapsed) <= Duration{}) {
    keep();
  }
  if (!storage_.drafts.failing()) {
    warned_ = false;
  } else if (menu == nullptr && !std::exchange(warned_, true)) {
    context_.requests.tell("Save your draft as a file",
                           "It could not be stored: " + std::string(storage_.documents.failure()));
  }
}

void Edit::draw(art::Canvas& canvas, const Menu* /*menu*/) {
  kit_.painter.draw(canvas, state(), context_.preferences.appearance());
}

bool Edit::key(std::string_view code, KeyPhase phase) {
  catch_up();
  if (code == "Space") {
    if (phase != KeyPhase::repeat) {
      hold_pen(phase == KeyPhase::down);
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
    perform({EditorAction::brush, state_.palette()[code.back() - '1']});
    return true;
  }
  const auto action = action_for_key(code, context_.preferences.legend().letter_on(code));
  if (action && (phase == KeyPhase::down || facts_of(*action).repeats)) {
    perform({*action});
  }
  return action.has_value();
}

void Edit::button(input::PadButton button, bool down) {
  catch_up();
  state_.by_cursor = true;
  if (button == input::PadButton::south) {
    hold_pen(down);
  } else if (const auto action = action_for_button(button); action && down) {
    perform({*action});
  }
}

void Edit::move_cursor(Direction direction) {
  if (direction == Direction::none) {
    return;
  }
  state_.by_cursor = true;
  state_.pointed.reset();
  state_.pressed = false;
  if (state_.palette_open) {
    const Point way = offset(direction);
    perform({way.x + way.y > 0 ? EditorAction::next_brush : EditorAction::previous_brush});
    return;
  }
  Strokes& strokes = state_.strokes;
  strokes.move_to(strokes.cursor() + direction);
  state_.viewport.reveal(strokes.cursor());
  context_.platform.announce(
      editor::label_of(strokes.shown().value_or(strokes.cursor(), editor::Brush::space)));
}

void Edit::scroll(float pixels) {
  constexpr float wheel_notch = 50;  // CSS pixels.
  gestures_.wheel(pixels / (wheel_notch * context_.preferences.appearance().pixel_ratio));
}

void Edit::test_play() {
  if (playable_cave()) {
    context_.requests.add(Navigation::close_all_screens);
    context_.requests.start(std::make_unique<TestCourse>(draft(), state_.set_judge, storage_.drafts,
                                                         TestCourse::Extent::cave));
  }
}

void Edit::play_set() {
  if (next_playable(draft(), 0) || playable_cave()) {
    context_.requests.start(std::make_unique<TestCourse>(draft(), state_.set_judge, storage_.drafts,
                                                         TestCourse::Extent::set));
  }
}

void Edit::watch_win() {
  if (const editor::Finding& finding = settled_finding(); finding.moves.empty()) {
    context_.requests.tell("No win is known yet", finding.reason);
  } else {
    context_.requests.add(Navigation::close_all_screens);
    context_.requests.add(WatchMoves{
        play::recording_in_draft(draft().tree(), draft().current(), finding.cave, finding.moves)});
  }
}

void Edit::share() {
  if (const std::optional<AnyCave> cave = playable_cave()) {
    const editor::Finding& finding = settled_finding();
    context_.requests.add(ShareCave{
        play::recording_in_draft(draft().tree(), draft().current(),
                                 finding.moves.empty() ? *cave : finding.cave, finding.moves)});
  }
}

void Edit::keep() {
  if (std::exchange(until_saving_, std::nullopt)) {
    state_.problems = draft().problems();
  }
  storage_.drafts.keep(draft());
}

EditorState& Edit::state() {
  catch_up();
  return state_;
}

const editor::Finding& Edit::settled_finding() {
  state().judge.hurry();
  return state_.judge.finding();
}

void Edit::catch_up() {
  if (std::exchange(revision_, draft().revision()) != draft().revision()) {
    searching_ = true;
    until_saving_ = saving_delay;
  }
  const Preferences& preferences = context_.preferences;
  state_.strokes.follow_draft();
  state_.judge.consider(draft());
  state_.device = preferences.uses_touch() && !state_.by_cursor ? input::Device::finger
                                                                : preferences.legend().device();
  state_.lay_out(preferences.screen(), preferences.appearance().pixel_ratio);
  if (state_.strokes.take_question()) {
    context_.requests.add(Navigation::ask_to_flatten);
  }
  if (const std::optional<Error> refusal = draft().take_refusal()) {
    context_.requests.tell("That change cannot be made", "With it, " + refusal->message + ".");
  }
}

void Edit::perform(const EditorButton& button) {
  gestures_.drop_pointers();
  const Strokes& strokes = state_.strokes;
  const std::pair before(strokes.tool(), strokes.brush());
  const int cave = draft().current();
  if (state_.perform(button)) {
    if (button.action == EditorAction::watch) {
      watch_win();
    } else if (button.action == EditorAction::play) {
      test_play();
    } else if (button.action == EditorAction::caves) {
      context_.requests.add(Navigation::open_draft_caves);
    } else {
      context_.requests.add(button.action == EditorAction::menu ? Navigation::open_menu
                                                                : Navigation::open_cave_form);
    }
  }
  catch_up();
  if (button.action == EditorAction::level || button.action == EditorAction::scope) {
    context_.platform.announce(state_.levels_in_words());
  } else if (draft().current() != cave) {
    context_.platform.announce(draft().name_of(draft().current()));
  }
  const bool chose =
      facts_of(button.action).tool.has_value() || button.action == EditorAction::brush;
  if (chose || before != std::pair(strokes.tool(), strokes.brush())) {
    context_.platform.announce(std::string(facts_of(strokes.tool()).name) + ": " +
                               std::string(editor::label_of(strokes.brush())));
  }
}

// A shape can be dragged out with the key held, or marked with a press at each end.
void Edit::hold_pen(bool down) {
  Strokes& strokes = state_.strokes;
  state_.by_cursor = true;
  if (down && state_.palette_open) {
    state_.palette_open = false;
  } else if (down) {
    pen_fresh_ = !strokes.stroking();
    pen_down_at_ = strokes.cursor();
    if (pen_fresh_) {
      strokes.begin();
    }
  } else {
    const bool two_ended = strokes.tool() != Tool::pencil && strokes.tool() != Tool::fill &&
                           strokes.tool() != Tool::pick;
    if (!two_ended || !pen_fresh_ || strokes.cursor() != pen_down_at_) {
      strokes.end();
    }
  }
  catch_up();
}

// A button acts when it is released, so that a finger can rest on it to read its line.
void Edit::point_at_buttons(const Pointer& pointer) {
  const auto& buttons = state_.layout.buttons;
  const auto found = std::ranges::find_if(buttons, [&](const EditorButton& button) {
    return button.box.contains(pointer.at * (1 / state_.unit));
  });
  const std::optional<EditorButton> under =
      found != buttons.end() ? std::optional(*found) : std::nullopt;
  const bool chosen =
      state_.pressed && pointer.phase == PointerPhase::up && under == state_.pointed;
  if (pointer.phase != PointerPhase::move) {
    state_.pressed = pointer.phase == PointerPhase::down && under;
  }
  if (!state_.pressed || pointer.phase == PointerPhase::down) {
    state_.pointed = pointer.touch && !state_.pressed ? std::nullopt : under;
  }
  if (chosen && under) {
    context_.presentation.director.play(sound::Clip::menu_move);
    perform(*under);
  }
}

void Edit::search() {
  searching_ = !state_.judge.work(thinking_slice);
  const editor::Finding& finding = state_.judge.finding();
  if (!searching_ || !finding.moves.empty()) {
    state_.set_judge.take(draft(), finding);
  }
  if (finding.verdict != editor::Verdict::thinking && finding.verdict != announced_) {
    announced_ = finding.verdict;
    context_.platform.announce(std::string(label_of(announced_)) + ". " + finding.reason);
  }
}

std::optional<AnyCave> Edit::playable_cave() {
  Result<AnyCave> cave = draft().cave(draft().current());
  if (!cave) {
    context_.requests.tell("This cave cannot be played", cave.error().message);
    return std::nullopt;
  }
  return std::move(*cave);
}

}  // namespace rockfall::app
