// The positions that a search has found worth going on from: the best one of each niche.
#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "classic_solver/appraisal.hpp"

namespace rockfall::classic_solver {

struct Position {
  Trail trail;
  int promise = 0;
};

class Archive {
 public:
  explicit Archive(const Walker& walker) : walker_(walker) {}

  void clear();
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  // An estimate that is the same on every platform.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  // Keeps the walker's trail if its niche is new, or if it is better than the one there.
  bool offer(const Appraisal& appraisal);
  // The archive must not be empty. The reference lasts until the next offer.
  const Position& choose();

 private:
  struct Entry {
    Position position;
    int value = 0;
    int visits = 0;
    std::size_t bytes = 0;
  };
  struct Merits {
    int progress = 0;
    int promise = 0;
    int time = 0;
  };
  struct Group {
    Merits merits;
    int value = 0;
    Steps frames = 0;  // Of its best entry.
    bool is_committed = false;
    int visits = 0;
    int fatigue = 0;  // Grows with the visits.
  };

  [[nodiscard]] int time_used() const;
  std::size_t choose_group();

  const Walker& walker_;
  std::deque<Entry> entries_;
  std::vector<Group> groups_;
  std::vector<std::vector<std::size_t>> members_;  // Of each group.
  std::unordered_map<std::uint64_t, std::size_t> entry_of_niche_;
  std::unordered_map<std::uint64_t, std::size_t> group_of_key_;
  std::size_t bytes_ = 0;
};

}  // namespace rockfall::classic_solver
