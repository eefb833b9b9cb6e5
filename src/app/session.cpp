#include "app/session.hpp"

#include <algorithm>
#include <utility>

#include "app/courses/kinds.hpp"
#include "app/editing/editing.hpp"
#include "app/editing/editor_menu_state.hpp"
#include "app/screens.hpp"
#include "app/slices.hpp"
#include "generator/daily.hpp"

namespace rockfall::app {
namespace {

// Time beyond this was a stall or a sleep. It is dropped, so that coming back causes no burst.
constexpr Duration longest_frame = milliseconds(100);

}  // namespace

Session::Session(Platform& platform, Features features)
    : platform_(platform),
      features_(features),
      uses_touch_(features.touch),
      saves_(platform),
      editor_menus_(std::make_unique<EditorMenuState>(saves_.documents())) {
  apply_settings();
  if (features_.can_open_full_screen && settings().full_screen) {
    platform_.toggle_full_screen();
  }
  show_title();
}

Session::~Session() = default;

void Session::edit(editor::Draft draft) {
  leave_run();
  backdrop_.stop();
  if (editing_) {
    editing_->open(std::move(draft));
  } else {
    editing_ = std::make_unique<Editing>(*this, std::move(draft));
  }
  editor_open_ = true;
  director_.set_music(std::nullopt);
}

void Session::return_to_editor() {
  if (editor_open_) {
    leave_run();
    director_.set_music(std::nullopt);
  } else {
    show_title();
  }
}

Editing* Session::editor_in_front() {
  return shows_editor() && menus_.menu() == nullptr ? editing_.get() : nullptr;
}

void Session::show_title() {
  leave_run();
  editor_menus_->drafts.close();
  editor_open_ = false;
  director_.set_music(1);
  menus_.open(screens::title);
}

void Session::start(std::unique_ptr<Course> course) {
  // Where the new run begins may depend on what the old one has reached.
  leave_run();
  play::Run run = course->begin();
  start(std::move(course), std::move(run));
}

void Session::start(std::unique_ptr<Course> course, play::Run run) {
  leave_run();
  backdrop_.stop();
  playing_.emplace(*this, std::move(course), std::move(run));
}

void Session::start_run(CaveId first) {
  start(course_from(*this, first));
}

void Session::pause() {
  if (playing_ && menus_.menu() == nullptr) {
    playing_->keep_records();
    open_over_run(screens::paused);
  }
}

void Session::open_over_run(const Screen& screen) {
  runs_.keep(Flush::now);
  playing_->release_all();
  panel_.release_all();
  menus_.open(screen);
}

void Session::tell(std::string_view heading, std::string_view text) {
  pause();
  notice_ = {std::string(heading), std::string(text)};
  if (menus_.menu() != nullptr && menus_.menu()->id == screens::notice.name) {
    menus_.close();
  }
  menus_.open(screens::notice);
}

void Session::change_settings(const format::Settings& settings) {
  format::Save save = saves_.save();
  if (settings.music_volume != save.settings.music_volume) {
    director_.sample_music();
  }
  if (settings.high_contrast != save.settings.high_contrast) {
    thumbnails_ = {};
  }
  save.settings = settings;
  saves_.keep(save);
  apply_settings();
}

void Session::follow_system(const System& system) {
  if (features_.can_open_full_screen && system.full_screen != system_.full_screen) {
    format::Settings changed = settings();
    changed.full_screen = system.full_screen;
    change_settings(changed);
  }
  system_ = system;
  menus_.refresh();
}

Day Session::today() const {
  return std::clamp(platform_.today(), first_day, last_day);
}

art::Appearance Session::appearance() const {
  const format::Motion motion = settings().motion;
  return {.pixel_ratio = pixel_ratio_,
          .reduced_motion = motion == format::Motion::as_system ? system_.reduced_motion
                                                                : motion == format::Motion::reduced,
          .high_contrast = settings().high_contrast};
}

void Session::advance(Duration elapsed) {
  elapsed = std::clamp(elapsed, Duration{}, longest_frame);
  director_.advance(elapsed);
  menus_.work();
  links_.work(*this);
  if (shows_editor()) {
    editing_->advance(elapsed);
    return;
  }
  if (!in_motion()) {
    return;
  }
  if (playing_) {
    const Duration real = std::exchange(elapsed, slow_motion_.slowed(elapsed, playing_->speed()));
    playing_->advance(elapsed);
    panel_.advance(elapsed);
    runs_.keep_now_and_then(real);
  } else {
    backdrop_.advance(elapsed, scene_, supply_);
  }
  scene_.advance(elapsed);
  deal_ahead();
}

bool Session::in_motion() const {
  if (shows_editor()) {
    return editing_->busy();
  }
  return menus_.menu() == nullptr || menus_.menu()->style == MenuStyle::title;
}

void Session::draw(art::Canvas& canvas) {
  if (playing_) {
    panel_.draw(canvas);
    return;
  }
  if (editor_open_) {
    editing_->draw(canvas);
    return;
  }
  const Size screen = canvas.frame().size;
  backdrop_.advance({}, scene_, supply_);
  scene_.draw(canvas, {.area = {0, 0, screen.width, screen.height},
                       .appearance = appearance(),
                       .fit = art::Fit::cover});
}

void Session::apply_settings() {
  const format::Settings& settings = saves_.save().settings;
  director_.set_volumes({settings.effects_volume, settings.music_volume, settings.muted});
  legend_.set_bindings(input::Bindings(settings.keys));
}

void Session::deal_ahead() {
  if (playing_ && playing_->course().prepare(playing_->run())) {
    return;
  }
  std::vector<CaveId> wanted;
  for (const Mode mode : arcade_modes) {
    wanted.push_back({mode, 1});
    wanted.push_back({mode, saves_.save().record(mode).reached});
  }
  if (!playing_) {
    wanted.push_back(generator::daily_cave(today()));
    wanted.push_back({Mode::puzzle, saves_.save().record(Mode::puzzle).reached});
  }
  wanted.push_back(backdrop_.next_id());
  for (const CaveId id : wanted) {
    if (!supply_.prepare(id, spare_slice)) {
      return;
    }
  }
}

void Session::leave_run() {
  if (playing_) {
    playing_->keep_records();
    runs_.leave();
    playing_.reset();
  }
  if (editor_open_) {
    editing_->release_all();
  }
  panel_.release_all();
  menus_.close_all();
}

}  // namespace rockfall::app
