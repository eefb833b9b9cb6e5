// The caves of the campaign, from caves/campaign.bd, and where a player stands in it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/cave_set.hpp"
#include "storage/marks.hpp"

namespace rockfall::app {

// Worlds count from 1.
inline constexpr auto world_names = std::to_array<std::string_view>(
    {"Sunlit Diggings", "Glimmer Hollows", "The Old Mill", "The Green Deep", "The Powder Works",
     "The Heart of the Mountain", "The Underside"});

// The story ends with this world's last cave. Clearing that cave opens the world after it.
inline constexpr int last_world_of_story = 6;

struct CampaignCave {
  CaveNumber number = 1;
  std::string key;  // Its marks are kept under this. It comes from its name, which must not change.
  std::string name;
  std::string story;
  int world = 1;
  Goals goals;
};

// Which of a cave's replays: the file has one for each, in this order.
enum class ProofOf : std::uint8_t { clearing, diamond_goal, time_goal };

class Campaign {
 public:
  Campaign();

  // In playing order.
  [[nodiscard]] const std::vector<CampaignCave>& caves() const { return caves_; }
  [[nodiscard]] int size() const { return static_cast<int>(caves_.size()); }
  [[nodiscard]] const CampaignCave& at(CaveNumber number) const { return caves_[number - 1]; }
  // Ready to play, with the proof that clears it.
  [[nodiscard]] play::NumberedCave numbered(CaveNumber number) const;
  [[nodiscard]] Moves proof(CaveNumber number, ProofOf goal) const;

  // The cave with which the story ends.
  [[nodiscard]] CaveNumber finale() const;

  // A cleared cave stays open. The others after the finale wait until it is cleared.
  [[nodiscard]] bool is_open(const format::MarkBook& book, CaveNumber number) const;
  // The first open cave after this one that is not yet cleared, or else the first such of all.
  [[nodiscard]] std::optional<CaveNumber> next_to_clear(const format::MarkBook& book,
                                                        CaveNumber after = 0) const;
  [[nodiscard]] int caves_cleared(const format::MarkBook& book) const;
  [[nodiscard]] int marks_earned(const format::MarkBook& book) const;

 private:
  CaveSet set_;
  std::vector<CampaignCave> caves_;
};

}  // namespace rockfall::app
