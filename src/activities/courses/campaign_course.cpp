#include "activities/courses/campaign_course.hpp"

#include <algorithm>

#include "format/text.hpp"

namespace rockfall::app {
namespace {

using input::Action;
using Goal = art::Banner::Goal;

// To a tenth, rounded up so that a time that misses its goal never looks as if it met it.
std::string tenths_of(Duration time) {
  const std::int64_t tenth = milliseconds(100).thirds;
  const std::int64_t tenths = (time.thirds + tenth - 1) / tenth;
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

Goal::State state_of(bool earned, Goal::State otherwise) {
  return earned ? Goal::State::earned : otherwise;
}

}  // namespace

play::Run CampaignCourse::begin() {
  return play::Run(campaign_.numbered(cave_->number), {.lives = std::nullopt});
}

CourseReport CampaignCourse::report(const play::Run& /*run*/) {
  return CampaignReport{*cave_, saves_.save().campaign.of(cave_->key), racing_};
}

std::optional<play::NumberedCave> CampaignCourse::cave_after(const play::Run& run) {
  if (ends_campaign(run)) {
    return std::nullopt;
  }
  // A player who is going over old ground takes it in order.
  const format::MarkBook& book = saves_.save().campaign;
  const CaveNumber following = cave_->number + 1;
  const bool in_order = following <= campaign_.size() && campaign_.is_open(book, following);
  cave_ = &campaign_.at(in_order ? following : campaign_.next_to_clear(book).value_or(1));
  racing_ = false;
  return campaign_.numbered(cave_->number);
}

void CampaignCourse::record(const play::Run& run) {
  format::Save save = saves_.save();
  save.campaign.add(cave_->key, marks_for(run.attempt(), cave_->goals, run.assisted()));
  saves_.keep(save);
}

void CampaignCourse::reword(Prompt& prompt, const play::Run& run,
                            const Preferences& preferences) const {
  art::Banner& banner = prompt.banner;
  if (run.attempt().outcome() == Outcome::won) {
    show_result(prompt, run);
  } else if (run.attempt().moves().empty() && !banner.empty()) {
    const bool newcomer = cave_->number == 1 && !saves_.save().campaign.of(cave_->key).cleared;
    if (newcomer) {
      banner.text += (banner.text.empty() ? "" : "\n") + banner.title + ", and find the exit.";
      banner.title = how_to_dig(preferences);
    } else {
      show_goals(banner);
    }
  }
}

std::optional<Introduction> CampaignCourse::introduction(const play::Run& run) {
  const bool first_of_world =
      cave_->number == 1 || campaign_.at(cave_->number - 1).world != cave_->world;
  const std::string world(world_names[cave_->world - 1]);
  return Introduction{
      .story = (first_of_world && cave_->number > 1 ? world + "\n" : "") + cave_->story,
      .snapping = std::ranges::any_of(run.proof(), &Command::fire)};
}

void CampaignCourse::race_goal(bool racing) {
  racing_ = racing;
  time_proof_ = campaign_.proof(cave_->number, ProofOf::time_goal);
}

bool CampaignCourse::ends_campaign(const play::Run& run) const {
  return cave_->number == campaign_.size() && run.attempt().outcome() == Outcome::won;
}

void CampaignCourse::show_goals(art::Banner& banner) const {
  const format::Marks held = saves_.save().campaign.of(cave_->key);
  banner.goals = {{art::Mark::cleared, state_of(held.cleared, Goal::State::open), "Reach the exit"},
                  {art::Mark::diamonds, state_of(held.diamonds, Goal::State::open),
                   format::counted(cave_->goals.diamonds, "diamond")},
                  {art::Mark::time, state_of(held.time, Goal::State::open),
                   "Within " + std::to_string(cave_->goals.seconds) + " s"}};
}

void CampaignCourse::show_result(Prompt& prompt, const play::Run& run) const {
  const play::Attempt& attempt = run.attempt();
  const Goals goals = cave_->goals;
  const format::Marks earned = marks_for(attempt, goals, run.assisted());
  const format::Marks held = saves_.save().campaign.of(cave_->key);
  const std::string diamonds = std::to_string(attempt.game().status().diamonds) + " of " +
                               format::counted(goals.diamonds, "diamond");
  const std::string time = tenths_of(attempt.moment_at(attempt.steps()).time) + " of " +
                           std::to_string(goals.seconds) + " s";
  prompt = {
      {.tone = art::Banner::triumph,
       .title = earned.count() == 3 ? "Perfect!" : "Cave cleared!",
       .goals = {{art::Mark::cleared, Goal::State::earned, "Cleared"},
                 {art::Mark::diamonds, state_of(earned.diamonds, Goal::State::missed), diamonds},
                 {art::Mark::time, state_of(earned.time, Goal::State::missed), time}}}};
  if (held.count() > earned.count()) {
    prompt.banner.text = "You hold " + std::to_string(held.count()) + " of its 3 marks.";
  } else if (run.assisted()) {
    prompt.banner.text = "The other two marks are for a try without help.";
  }
  prompt.offer(ends_campaign(run) ? "Finish" : "Next", Action::start);
  prompt.offer("Try again", Action::give_up);
  if (held.time || racing_) {
    prompt.offer("Share", Action::share);
  } else {
    prompt.offer("Race ghost", Action::hint);
  }
}

}  // namespace rockfall::app
