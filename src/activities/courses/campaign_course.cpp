#include "activities/courses/campaign_course.hpp"

#include <algorithm>

namespace rockfall::app {

using input::Action;

play::Run CampaignCourse::begin() {
  return play::Run(campaign_.numbered(cave_->number), {.lives = std::nullopt});
}

CourseReport CampaignCourse::report(const play::Run& /*run*/) {
  return CampaignReport{*cave_, racing_};
}

std::optional<Challenge> CampaignCourse::challenge(const play::Run& /*run*/) const {
  return Challenge{cave_->goals, saves_.save().campaign.of(cave_->key)};
}

std::optional<play::NumberedCave> CampaignCourse::cave_after(const play::Run& run) {
  if (reaches_ending(run)) {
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
  save.campaign.add(cave_->key, marks_for(play::tally_of(run), cave_->goals));
  saves_.keep(save);
}

void CampaignCourse::reword(Prompt& prompt, const play::Run& run,
                            const Preferences& preferences) const {
  art::Banner& banner = prompt.banner;
  if (run.attempt().outcome() == Outcome::won) {
    offer_ways_on(prompt, run);
  } else if (run.attempt().moves().empty() && !banner.empty()) {
    const bool newcomer = cave_->number == 1 && !saves_.save().campaign.of(cave_->key).cleared;
    if (newcomer) {
      banner.text += (banner.text.empty() ? "" : "\n") + banner.title + ", and find the exit.";
      banner.title = how_to_dig(preferences);
      banner.goals.clear();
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

bool CampaignCourse::reaches_ending(const play::Run& run) const {
  const bool has_ending = cave_->number == campaign_.finale() || cave_->number == campaign_.size();
  return has_ending && run.attempt().outcome() == Outcome::won;
}

void CampaignCourse::offer_ways_on(Prompt& prompt, const play::Run& run) const {
  const format::Marks held = saves_.save().campaign.of(cave_->key);
  prompt.relabel(Action::start, reaches_ending(run) ? "Finish" : "Next");
  prompt.withdraw(Action::share);
  prompt.offer("Try again", Action::give_up);
  if (held.time || racing_) {
    prompt.offer("Share", Action::share);
  } else {
    prompt.offer("Race ghost", Action::hint);
  }
}

}  // namespace rockfall::app
