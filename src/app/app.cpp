#include "app/app.hpp"

#include <algorithm>

#include "app/controls.hpp"
#include "app/editing/editing.hpp"
#include "app/files.hpp"
#include "app/state_report.hpp"

namespace rockfall::app {
namespace {

std::unique_ptr<DrawnMenu> drawn_menu_for(Features features) {
  return can_draw_menus && features.drawn_menus ? std::make_unique<DrawnMenu>() : nullptr;
}

}  // namespace

struct App::Parts {
  Parts(Platform& platform, Features features)
      : session(platform, features),
        drawn_menu(drawn_menu_for(features)),
        controls(session, drawn_menu.get()) {}

  Session session;
  std::unique_ptr<DrawnMenu> drawn_menu;
  Controls controls;
  art::Canvas canvas;
  Size size;
  bool stale = true;  // Something has happened since the last frame.
};

App::App(Platform& platform, Features features)
    : parts_(std::make_unique<Parts>(platform, features)) {}

App::~App() = default;

void App::resize(Size size, float pixel_ratio) {
  parts_->size = {std::max(size.width, 1), std::max(size.height, 1)};
  parts_->session.set_pixel_ratio(pixel_ratio);
  parts_->session.set_grid(grid_for(parts_->size, pixel_ratio));
  parts_->session.menus().refresh();
  parts_->stale = true;
}

bool App::key(std::string_view code, KeyPhase phase) {
  const bool used = parts_->controls.key(code, phase);
  parts_->stale = parts_->stale || used;
  return used;
}

void App::name_key(std::string_view code, std::string_view printed) {
  if (parts_->session.legend().learn(code, printed)) {
    parts_->session.menus().refresh();
    parts_->stale = true;
  }
}

bool App::typing() const {
  return parts_->session.menus().field() != nullptr;
}

void App::type(std::string_view text) {
  if (typing()) {
    parts_->session.menus().type(text);
    parts_->stale = true;
  }
}

bool App::gamepad(int id, const input::GamepadState& state) {
  const bool changed = parts_->controls.gamepad(id, state);
  parts_->stale = parts_->stale || changed;
  return changed;
}

void App::unplug_gamepad(int id) {
  parts_->controls.unplug_gamepad(id);
  parts_->stale = true;
}

void App::pointer(const Pointer& pointer) {
  const bool editing = parts_->session.editor_in_front() != nullptr;
  parts_->controls.pointer(pointer);
  parts_->stale =
      parts_->stale || editing || parts_->drawn_menu || pointer.phase == PointerPhase::down;
}

void App::scroll(float pixels) {
  if (Editing* editing = parts_->session.editor_in_front()) {
    editing->scroll(pixels);
    parts_->stale = true;
  } else if (can_draw_menus && parts_->drawn_menu) {
    parts_->drawn_menu->scroll(pixels);
    parts_->stale = true;
  }
}

void App::lose_focus() {
  parts_->controls.release_all();
  if (Editing* editing = parts_->session.editing()) {
    editing->release_all();
  }
  parts_->session.pause();
  parts_->stale = true;
}

void App::storage_changed() {
  parts_->session.menus().refresh();
  parts_->stale = true;
}

void App::follow_system(const System& system) {
  if (system != parts_->session.system()) {
    parts_->session.follow_system(system);
    parts_->stale = true;
  }
}

void App::open_link(std::string_view fragment) {
  parts_->stale = true;
  follow_link(parts_->session, fragment);
}

bool App::admit_file(std::string_view name, std::uint64_t size) {
  parts_->stale = true;
  return app::admit_file(parts_->session, name, size);
}

void App::open_file(std::string_view name, const Result<std::string>& bytes) {
  if (bytes) {
    app::open_file(parts_->session, name, *bytes);
  } else {
    parts_->session.tell("That cannot be opened", bytes.error().message);
  }
  parts_->stale = true;
}

const Menu* App::menu() const {
  return parts_->session.menus().menu();
}

void App::focus(std::string_view control) {
  if (menu() != nullptr) {
    parts_->session.menus().focus_on(control);
  }
}

void App::choose(const Choice& choice) {
  parts_->controls.choose(choice);
  parts_->stale = true;
}

bool App::high_contrast() const {
  return parts_->session.appearance().high_contrast;
}

void App::advance(Duration elapsed) {
  parts_->controls.advance(elapsed);
  parts_->session.advance(elapsed);
}

bool App::wants_frame() const {
  return parts_->stale || parts_->controls.repeating() || parts_->session.in_motion() ||
         parts_->session.links().busy() || parts_->session.menus().busy();
}

bool App::keeps_screen_awake() const {
  const Playing* playing = parts_->session.playing();
  if (playing == nullptr || menu() != nullptr) {
    return false;
  }
  const Status status = playing->game().status();
  return status.steps > 0 && status.outcome == Outcome::playing;
}

const art::Frame& App::draw() {
  parts_->canvas.begin(parts_->size);
  parts_->session.draw(parts_->canvas);
  if (can_draw_menus && parts_->drawn_menu && menu() != nullptr) {
    parts_->drawn_menu->draw(parts_->canvas, *menu(), parts_->session.appearance());
  }
  parts_->stale = false;
  return parts_->canvas.frame();
}

std::vector<sound::Cue> App::take_cues() {
  return parts_->session.director().take_cues();
}

bool App::muted() const {
  return parts_->session.director().muted();
}

std::string App::state() const {
  return report_state(parts_->session);
}

}  // namespace rockfall::app
