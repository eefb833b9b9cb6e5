// The campaign: as many tries as it takes, and three marks to earn in each cave.
#pragma once

#include "activities/courses/course.hpp"
#include "storage/campaign.hpp"

namespace rockfall::app {

class CampaignCourse : public Course {
 public:
  CampaignCourse(SaveKeeper& saves, const Campaign& campaign, CaveNumber first)
      : saves_(saves), campaign_(campaign), cave_(&campaign.at(first)) {}

  [[nodiscard]] std::string name() const override { return "campaign"; }
  // It begins at the cave that the player is in.
  play::Run begin() override;
  CourseReport report(const play::Run& run) override;
  std::optional<play::NumberedCave> cave_after(const play::Run& run) override;
  void record(const play::Run& run) override;
  [[nodiscard]] std::string bookmark() const override { return "campaign " + cave_->key; }
  [[nodiscard]] std::optional<Challenge> challenge(const play::Run& run) const override;
  void reword(Prompt& prompt, const play::Run& run, const Preferences& preferences) const override;
  [[nodiscard]] std::optional<Introduction> introduction(const play::Run& run) override;
  [[nodiscard]] const Moves* rival() const override { return racing_ ? &time_proof_ : nullptr; }
  [[nodiscard]] bool tries_stand_alone() const override { return true; }
  void race_goal(bool racing) override;

 private:
  [[nodiscard]] bool reaches_ending(const play::Run& run) const;
  void offer_ways_on(Prompt& prompt, const play::Run& run) const;

  SaveKeeper& saves_;
  const Campaign& campaign_;
  const CampaignCave* cave_;  // The one that the player is in.
  bool racing_ = false;
  Moves time_proof_;
};

}  // namespace rockfall::app
