#include "desktop/loop.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <thread>
#include <utility>

#include "desktop/events.hpp"
#include "desktop/files.hpp"
#include "desktop/folders.hpp"
#include "desktop/signals.hpp"

namespace rockfall::desktop {
namespace {

// The game's own unit of time, as a std::chrono duration.
using Thirds = std::chrono::duration<std::int64_t, std::ratio<1, milliseconds(1000).thirds>>;

// The music needs its next notes even while the picture is still.
constexpr int longest_sleep_ms = 100;

void warn(const Error& error) {
  std::fprintf(stderr, "rockfall: %s\n", error.message.c_str());
}

}  // namespace

StateFile::StateFile() : path_(std::getenv("ROCKFALL_STATE_FILE")) {
  if (std::error_code ignored; path_ != nullptr) {
    const std::filesystem::path path = std::filesystem::absolute(path_, ignored);
    remove_abandoned_temporaries(path.parent_path(), path.filename().string() + ".");
  }
}

void StateFile::update(const app::App& game) {
  if (path_ == nullptr) {
    return;
  }
  if (std::string state = game.state(); state != written_) {
    written_ = std::move(state);
    if (const auto error = replace_file(path_, written_, Durability::until_shutdown)) {
      warn(*error);
      path_ = nullptr;
    }
  }
}

Loop::Loop(Window& window, const Options& options) : window_(window), platform_(window) {
  if (const std::optional<Error> error = speaker_.open()) {
    warn(*error);
  }
  if (const std::optional<Error> error = Gamepads::start()) {
    warn(*error);
  }
  name_keys(game_);
  follow_window();
  if (!options.paths.empty()) {
    open_paths(options.paths);
  } else if (options.file.empty()) {
    game_.open_link(options.link);
  } else {
    game_.open_file(options.file, options.file_bytes);
  }
  advanced_to_ = Clock::now();
}

std::optional<Error> Loop::run() {
  std::optional<Error> error;
  while (!error && !platform_.quitting()) {
    error = run_frame();
  }
  game_.lose_focus();  // Pausing saves the run.
  return error;
}

std::optional<Error> Loop::run_frame() {
  const Clock::time_point start = Clock::now();
  take_events();
  if (platform_.quitting()) {
    return std::nullopt;
  }
  follow_window();
  check_storage_in_menus();
  const bool has_files_left = work_on_files();
  needs_drawing_ = needs_drawing_ || game_.wants_frame();
  advance();
  game_.cave_is_running() ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  if (needs_drawing_ && window_.visible()) {
    if (std::optional<Error> error = window_.show(game_.draw())) {
      return error;
    }
    needs_drawing_ = false;
  }
  state_file_.update(game_);
  if (!has_files_left) {
    sleep_until_next_frame(start);
  }
  return std::nullopt;
}

void Loop::take_events() {
  if (take_quit_signal()) {
    platform_.quit();
  }
  for (SDL_Event event; !platform_.quitting() && SDL_PollEvent(&event) != 0;) {
    needs_drawing_ = true;
    if (event.type == SDL_QUIT) {
      platform_.quit();
    }
    gather_dropped(event);
    deliver(event, window_, game_);
    gamepads_.deliver(event, game_);
  }
  if (game_.typing() != (SDL_IsTextInputActive() == SDL_TRUE)) {
    game_.typing() ? SDL_StartTextInput() : SDL_StopTextInput();
  }
}

// SDL reports the files of one drop one by one, and then that the drop is complete.
void Loop::gather_dropped(const SDL_Event& event) {
  if (event.type == SDL_DROPFILE) {
    dropped_.emplace_back(Owned<char>(event.drop.file).get());
  } else if (event.type == SDL_DROPCOMPLETE && !dropped_.empty()) {
    open_paths(std::exchange(dropped_, {}));
  }
}

void Loop::open_paths(const std::vector<std::string>& paths) {
  std::vector<app::FolderEntry> files;
  for (const std::string& path : paths) {
    std::ranges::move(files_at(path), std::back_inserter(files));
  }
  game_.open_files(std::move(files));
}

bool Loop::work_on_files() {
  constexpr std::chrono::milliseconds share_of_frame(10);
  for (const Clock::time_point end = Clock::now() + share_of_frame; Clock::now() < end;) {
    if (!game_.work_on_files()) {
      return false;
    }
  }
  return true;
}

void Loop::follow_window() {
  game_.follow_system({.can_fill_screen = true, .full_screen = window_.full_screen()});
  if (size_ != window_.size() || pixel_ratio_ != window_.pixel_ratio()) {
    size_ = window_.size();
    pixel_ratio_ = window_.pixel_ratio();
    game_.resize(size_, pixel_ratio_);
    needs_drawing_ = true;
  }
}

// A menu that is left open must keep up with other windows, and with the date.
void Loop::check_storage_in_menus() {
  constexpr std::chrono::seconds interval(15);
  if (game_.menu() != nullptr && Clock::now() - storage_checked_ >= interval) {
    storage_checked_ = Clock::now();
    game_.storage_changed();
  }
}

void Loop::advance() {
  const auto elapsed = std::chrono::duration_cast<Thirds>(Clock::now() - advanced_to_);
  advanced_to_ += std::chrono::duration_cast<Clock::duration>(elapsed);
  game_.advance({elapsed.count()});
  speaker_.play(game_.take_cues());
  if (game_.muted()) {
    speaker_.silence();
  }
}

void Loop::sleep_until_next_frame(Clock::time_point frame_start) {
  // This sleep is a little shorter than a refresh, so it only has an effect without vsync.
  constexpr std::chrono::microseconds most_of_a_second(950'000);
  std::this_thread::sleep_until(frame_start + (most_of_a_second / window_.refresh_rate()));
  if (!game_.wants_frame() || !window_.visible()) {
    SDL_WaitEventTimeout(nullptr, longest_sleep_ms);
    // Let the time asleep pass now. If the event starts a cave, that time must not count as play.
    advance();
  }
}

}  // namespace rockfall::desktop
