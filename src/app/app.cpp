#include "app/app.hpp"

#include <algorithm>
#include <utility>

#include "activities/common/slices.hpp"
#include "app/controls.hpp"
#include "app/files.hpp"
#include "app/navigator.hpp"
#include "app/state_report.hpp"
#include "generator/daily.hpp"

namespace rockfall::app {

struct App::Parts {
  Parts(Platform& host, Features features)
      : platform(host),
        preferences(storage.saves, presentation.director, features),
        drawn_menu(can_draw_menus && features.drawn_menus ? std::make_unique<DrawnMenu>()
                                                          : nullptr) {}

  // After every event that may have changed the picture. Navigation happens here, and only here.
  void settle() {
    navigator.apply_requests();
    stale = true;
  }

  // Before a menu acts on what it shows, and whenever the host suspects a change.
  void catch_up() {
    const bool changed = storage.saves.take_up_changes();
    if (changed) {
      preferences.apply();
    }
    if (const Day now = today_on(platform); std::exchange(today, now) != now || changed) {
      stack.menus().refresh();
      stale = true;
    }
  }

  // They move one at a time, and not before the first frame unless something waits for them.
  bool has_sets_to_move() {
    return (!first_frame || navigator.awaits_shelf()) &&
           storage.library.shelf().unanswered() == 0 && storage.library.has_sets_to_move();
  }

  void tend_library(bool cave_is_running) {
    if (has_sets_to_move() && !cave_is_running) {
      storage.library.move_a_set();
    }
    // A browser lists the sets in the background, so that the library can open with no wait.
    if (Shelf& shelf = storage.library.shelf();
        !drawn_menu && shelf.any() && stack.menus().shows("title")) {
      shelf.list();
    }
  }

  // Works on the first cave that is not ready, of those that may be asked for next. False if all
  // are.
  bool deal_ahead() {
    const format::Save& save = storage.saves.save();
    if (const Play* play = stack.top_as<Play>()) {
      for (const CaveId id : play->course().generated_caves(play->run())) {
        if (!supply.prepare_goals(id, spare_slice)) {
          return true;
        }
      }
    }
    std::vector<CaveId> wanted;
    for (const Mode mode : arcade_modes) {
      wanted.insert(wanted.end(), {{mode, 1}, {mode, save.record(mode).reached}});
    }
    if (const Title* title = stack.top_as<Title>()) {
      wanted.insert(wanted.end(), {generator::daily_cave(today),
                                   {Mode::puzzle, save.record(Mode::puzzle).reached},
                                   title->next_cave()});
    } else {
      wanted.push_back(Title::first_cave());
    }
    return std::ranges::any_of(wanted, [&](CaveId id) { return !supply.prepare(id, spare_slice); });
  }

  Platform& platform;
  Storage storage{platform};
  Presentation presentation;
  Preferences preferences;
  play::CaveSupply supply;
  Thumbnails thumbnails{preferences};
  Requests requests;
  ActivityContext activities{platform, preferences, presentation, requests};
  ScreenContext screens{platform, storage, preferences, supply, thumbnails, requests};
  Navigator navigator{activities, screens};
  const ActivityStack& stack = navigator.stack();
  std::unique_ptr<DrawnMenu> drawn_menu;
  Controls controls{activities, stack, drawn_menu.get()};
  input::Gamepads gamepads;
  art::Canvas canvas;
  Day today = today_on(platform);
  bool stale = true;  // Something has happened since the last frame.
  bool first_frame = true;
};

App::App(Platform& platform, Features features)
    : parts_(std::make_unique<Parts>(platform, features)) {
  if (features.can_open_full_screen && parts_->preferences.settings().full_screen) {
    platform.toggle_full_screen();
  }
}

App::~App() = default;

void App::resize(Size size, float pixel_ratio) {
  parts_->preferences.resize(size, pixel_ratio);
  parts_->stack.menus().refresh();
  parts_->settle();
}

bool App::key(std::string_view code, KeyPhase phase, bool shift) {
  if (menu() != nullptr && phase == KeyPhase::down) {
    parts_->catch_up();
  }
  const bool used = parts_->controls.key(code, phase, shift);
  parts_->navigator.apply_requests();
  parts_->stale = parts_->stale || used || menu() != nullptr;
  return used;
}

bool App::shortcut(input::Shortcut shortcut, KeyPhase phase) {
  const bool used = parts_->controls.shortcut(shortcut, phase);
  parts_->settle();
  return used;
}

void App::name_key(std::string_view code, std::string_view printed) {
  if (parts_->preferences.legend().learn(code, printed)) {
    parts_->stack.menus().refresh();
    parts_->settle();
  }
}

bool App::typing() const {
  return parts_->stack.menus().field() != nullptr;
}

void App::type(std::string_view text) {
  if (DrawnField* field = parts_->controls.drawn_field()) {
    field->type(parts_->stack.menus(), text);
    parts_->settle();
  }
}

void App::select_all() {
  if (DrawnField* field = parts_->controls.drawn_field()) {
    field->select_all();
    parts_->settle();
  }
}

bool App::gamepad(int id, const input::GamepadState& state) {
  const std::vector<input::PadChange> changes = parts_->gamepads.update(id, state);
  for (const input::PadChange& change : changes) {
    parts_->controls.pad_button(change);
    parts_->settle();
  }
  return !changes.empty();
}

void App::unplug_gamepad(int id) {
  for (const input::PadChange& change : parts_->gamepads.unplug(id)) {
    parts_->controls.release(change.source);
  }
  // A flat battery must not cost a life.
  if (input::Legend& legend = parts_->preferences.legend();
      legend.device() == input::Device::gamepad) {
    legend.set_device(input::Device::keyboard);
    parts_->navigator.pause();
  }
  parts_->settle();
}

void App::pointer(const Pointer& pointer) {
  const bool matters = parts_->stack.in_front<Edit>() != nullptr || parts_->drawn_menu ||
                       pointer.phase == PointerPhase::down;
  parts_->controls.pointer(pointer);
  parts_->navigator.apply_requests();
  parts_->stale = parts_->stale || matters;
}

void App::scroll(float pixels) {
  if (Edit* edit = parts_->stack.in_front<Edit>()) {
    edit->scroll(pixels);
    parts_->settle();
  } else if (can_draw_menus && parts_->drawn_menu) {
    parts_->drawn_menu->scroll(pixels);
    parts_->settle();
  }
}

void App::lose_focus() {
  parts_->controls.release_all();
  // Taking a screenshot often takes the focus, so a result is not covered by the pause menu.
  const Play* play = parts_->stack.top_as<Play>();
  if (parts_->stack.top_as<Edit>() != nullptr || (play != nullptr && play->result())) {
    parts_->stack.top().suspend();
  } else {
    parts_->navigator.pause();
  }
  parts_->settle();
}

void App::storage_changed() {
  parts_->storage.library.catch_up();
  parts_->catch_up();
  // Runs, sets and drafts are read afresh whenever a menu that lists them is built.
  if (const Menu* shown = menu()) {
    const Menu before = *shown;
    parts_->stack.menus().refresh();
    parts_->stale = parts_->stale || *menu() != before;
  }
}

void App::follow_system(const System& system) {
  if (system != parts_->preferences.system()) {
    parts_->preferences.follow_system(system);
    parts_->stack.menus().refresh();
    parts_->settle();
  }
}

void App::open_link(std::string_view fragment) {
  parts_->catch_up();
  parts_->navigator.follow_address(fragment);
  parts_->settle();
}

void App::paste(std::string text) {
  if (!text.empty() && (!editing() || leads_to_caves(text))) {
    open_file("The text", std::move(text));
  }
}

bool App::editing() const {
  return parts_->stack.top_as<Edit>() != nullptr;
}

void App::open_file(std::string_view name, std::string bytes) {
  parts_->catch_up();
  parts_->requests.add(OpenFile{std::string(name), std::move(bytes)});
  parts_->settle();
}

void App::open_files(std::vector<FolderEntry> files) {
  parts_->catch_up();
  parts_->requests.add(OpenFiles{std::move(files)});
  parts_->settle();
}

bool App::work_on_files() {
  const SetImporter& importer = parts_->storage.importer;
  const bool was_active = importer.active();
  if (was_active && cave_is_running()) {
    return false;
  }
  const bool worked = parts_->navigator.work_on_files();
  if (!was_active) {
    if (worked) {
      parts_->settle();
    }
    return worked;
  }
  // Showing the progress costs more than opening a file does, so it is shown only now and then.
  constexpr int fewest_updates = 40;
  constexpr int most_files_between = 25;
  const ImportTally& tally = importer.tally();
  const int between = std::clamp(tally.files / fewest_updates, 1, most_files_between);
  if (!importer.active() || (worked && tally.done() % between == 0)) {
    parts_->stack.menus().refresh();
    parts_->stale = parts_->stale || parts_->drawn_menu;
  }
  return worked || !importer.active();
}

void App::hear_from_shelf(const Result<std::string>& answer) {
  Shelf& shelf = parts_->storage.library.shelf();
  shelf.hear(answer);
  if (shelf.unanswered() == 0 && !parts_->storage.importer.active()) {
    parts_->navigator.retry_awaited();
    parts_->stack.menus().refresh();
    parts_->settle();
  }
}

bool App::awaits_shelf() const {
  return parts_->navigator.awaits_shelf();
}

const Menu* App::menu() const {
  return parts_->stack.menu();
}

void App::focus(std::string_view control) {
  if (menu() != nullptr) {
    parts_->stack.menus().focus_on(control);
  }
}

void App::choose(const Choice& choice) {
  parts_->catch_up();
  parts_->controls.choose(choice);
  parts_->settle();
}

void App::scroll_list_to(int place) {
  if (menu() != nullptr && menu()->grid.total > 0) {
    parts_->stack.menus().scroll_to(std::min(place, menu()->grid.total - 1));
  }
}

int App::menu_depth() const {
  return parts_->stack.menus().depth();
}

void App::close_menu() {
  if (menu_depth() > 0) {
    parts_->stack.menus().escape();
    parts_->settle();
  }
}

bool App::high_contrast() const {
  return parts_->preferences.settings().high_contrast;
}

void App::advance(Duration elapsed) {
  // Time beyond this was a stall or a sleep. It is dropped, so that coming back causes no burst.
  constexpr Duration longest_frame = milliseconds(100);
  Parts& parts = *parts_;
  if (can_draw_menus && parts.drawn_menu) {
    parts.drawn_menu->advance(elapsed);
  }
  parts.controls.advance(elapsed);
  parts.navigator.apply_requests();
  elapsed = std::clamp(elapsed, Duration{}, longest_frame);
  parts.presentation.director.advance(elapsed);
  parts.presentation.searched = false;
  // The player is waiting for the first frame, so it does nothing that can be put off.
  const bool is_first = std::exchange(parts.first_frame, false);
  if (!is_first) {
    parts.stack.menus().work();
    parts.tend_library(cave_is_running());
  }
  parts.navigator.retry_awaited();
  parts.navigator.drop_unused_link();
  if (parts.stack.top().in_motion(menu())) {
    parts.stack.top().advance(elapsed, menu());
    const bool has_time = !cave_is_running() || !(parts.presentation.searched ||
                                                  parts.presentation.scene.has_painting_left());
    if (!is_first && has_time && parts.stack.top_as<Edit>() == nullptr) {
      parts.presentation.searched = parts.deal_ahead();
    }
  }
  parts.navigator.apply_requests();
}

bool App::wants_frame() const {
  Parts& parts = *parts_;
  return parts.stale || parts.has_sets_to_move() || parts.controls.repeating() ||
         parts.stack.top().in_motion(menu()) || parts.stack.menus().busy() ||
         (can_draw_menus && parts.drawn_menu && parts.drawn_menu->needs_time());
}

bool App::cave_is_running() const {
  const Play* play = parts_->stack.in_front<Play>();
  const Watch* watch = parts_->stack.in_front<Watch>();
  return (play != nullptr && play->running()) || (watch != nullptr && watch->running());
}

const art::Frame& App::draw() {
  Parts& parts = *parts_;
  parts.canvas.begin(parts.preferences.screen());
  parts.stack.top().draw(parts.canvas, menu());
  parts.stale = false;
  if (can_draw_menus && parts.drawn_menu) {
    parts.drawn_menu->draw(parts.canvas, menu(), parts.preferences.appearance());
    if (const Menu* drawn = menu()) {
      const int middle = drawn->grid.middle;
      scroll_list_to(parts.drawn_menu->middle_of_list(*drawn));
      parts.stale = menu()->grid.middle != middle;
    }
  }
  return parts.canvas.frame();
}

std::vector<sound::Cue> App::take_cues() {
  return parts_->presentation.director.take_cues();
}

bool App::muted() const {
  return parts_->presentation.director.muted();
}

std::string App::state() const {
  return report_state(parts_->stack, parts_->activities, parts_->storage.saves.save(),
                      parts_->drawn_menu.get());
}

}  // namespace rockfall::app
