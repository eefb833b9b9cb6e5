#include "screens/result_parts.hpp"

#include <algorithm>
#include <utility>

#include "activities/common/slices.hpp"
#include "activities/courses/daily_course.hpp"
#include "art/cave/picture.hpp"
#include "art/maths.hpp"
#include "format/encoding.hpp"
#include "format/lone_cave.hpp"
#include "generator/daily.hpp"

namespace rockfall::app::screens {
namespace {

// Where the cave is exactly one of a mode's or a day's. Only its name hints at that.
std::optional<Goals> goals_of(const play::Recording& recording, std::optional<Day> day,
                              play::CaveSupply& supply) {
  if (day) {
    return supply.take_goals(generator::daily_cave(*day));
  }
  if (const Moves proof = supply.proof_of_puzzle(recording.cave); !proof.empty()) {
    return generator::goals_of_proof(Mode::puzzle, proof);
  }
  for (const Mode mode : arcade_modes) {
    const CaveId id{mode, recording.number};
    if (recording.cave.name().starts_with(title_of(mode)) &&
        recording.cave == AnyCave(supply.take(id).cave)) {
      return supply.take_goals(id);
    }
  }
  return std::nullopt;
}

}  // namespace

Picture result_picture(const View& view, std::span<const Point> route, CaveNumber number,
                       const Preferences& preferences) {
  // In units. The words go beside the picture on a wide screen, and under it on a tall one.
  constexpr Vec largest{600, 440};
  constexpr Vec rest_of_wide_screen{330, 150};
  constexpr Vec rest_of_tall_screen{42, 400};
  constexpr float smallest = 120;
  constexpr int largest_cell = 96;  // In pixels.
  const Vec screen = preferences.screen_in_units();
  const Vec room = screen - (screen.x > screen.y ? rest_of_wide_screen : rest_of_tall_screen);
  const float cell =
      std::min(std::clamp(room.x, smallest, largest.x) / art::real(view.tiles.width()),
               std::clamp(room.y, smallest, largest.y) / art::real(view.tiles.height()));
  return std::make_shared<art::Image>(
      art::picture_of(view, std::clamp(art::floored(cell * preferences.unit()), 1, largest_cell),
                      number, preferences.settings().high_contrast, route));
}

Picture result_picture(const play::Recording& recording, std::span<const Point> route,
                       const Preferences& preferences) {
  return result_picture(play::Game(recording.cave).view(), route, recording.number, preferences);
}

void show_marks(MenuBuilder& menu, Thumbnails& thumbnails,
                std::span<const art::Banner::Goal> goals) {
  constexpr float height = 44;
  for (const art::Banner::Goal& goal : goals) {
    const std::array badge{art::Badge{goal.mark, goal.state}};
    menu.say(goal.text, {}, thumbnails.picture_of(badge, height));
  }
}

std::string opening_of(std::string_view story) {
  constexpr std::size_t most_bytes = 300;
  const std::string_view shown = format::whole_characters(story, most_bytes);
  return std::string(shown) + (shown.size() < story.size() ? "..." : "");
}

std::string cave_name_of(const play::Recording& recording) {
  return recording.cave.name().empty() ? "Unnamed cave" : recording.cave.name();
}

ReplayedRun::ReplayedRun(ScreenContext& context, play::Recording recording, bool shows_route)
    : context_(context),
      counter_(std::move(recording)),
      info_(format::read_lone_cave_info(play::write_cave_of(counter_.recording()))),
      shows_route_(shows_route),
      day_(day_of_daily(counter_.recording().cave, today_on(context.platform), context.supply)),
      goals_(goals_of(counter_.recording(), day_, context.supply)) {
  const play::Recording& run = counter_.recording();
  if (!goals_ && has_marks(info_.goals)) {
    goals_ = info_.goals;
  }
  if (run.mover == play::Mover::solver && !run.moves.empty()) {
    checker_ = play::Game(run.cave).check(run.moves);
  }
  paint();
}

bool ReplayedRun::work() {
  if (tally() && checker_) {
    if (checker_->run(thinking_slice)) {
      is_proof_ = checker_->answer().verdict == solver::Verdict::proven;
      checker_.reset();
    }
    return true;
  }
  if (tally()) {
    return false;
  }
  counter_.work();
  if (tally() && shows_route_) {
    paint();
  }
  return true;
}

const char* ReplayedRun::moves_name(const char* players) const {
  const play::Mover mover = recording().mover;
  if (mover == play::Mover::player) {
    return players;
  }
  if (mover == play::Mover::unknown || !tally() || tally()->outcome != Outcome::won) {
    return "A replay";
  }
  if (mover == play::Mover::author) {
    return "The author's win";
  }
  if (!is_proof_) {
    return "The solver's win";
  }
  return *is_proof_ ? "The solver's proof" : "The solver's fast win";
}

bool ReplayedRun::is_fast() const {
  return is_proof_ == false;
}

std::vector<art::Banner::Goal> ReplayedRun::marks() const {
  const std::optional<play::Tally>& win = tally();
  return goals_ && win && win->outcome == Outcome::won ? goals_as_met(*goals_, *win)
                                                       : std::vector<art::Banner::Goal>();
}

std::optional<Status> ReplayedRun::end() const {
  return tally() ? std::optional(counter_.timeline().game().status()) : std::nullopt;
}

std::vector<Point> ReplayedRun::route() const {
  return tally() && !recording().moves.empty() ? counter_.timeline().route() : std::vector<Point>();
}

void ReplayedRun::paint() {
  picture_ = result_picture(recording(), shows_route_ ? route() : std::vector<Point>(),
                            context_.preferences);
}

}  // namespace rockfall::app::screens
