#include "storage/campaign.hpp"

#include <algorithm>

#include "format/moves.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

// NOLINTNEXTLINE(*-avoid-c-arrays): only the compiler knows the length.
constexpr char campaign_file[] = {
#include "campaign.inc"
};

std::string key_for(std::string_view name) {
  std::string key = format::in_lower_case(name);
  std::ranges::replace(key, ' ', '-');
  return key;
}

}  // namespace

// A test checks that all of the file can be read.
Campaign::Campaign()
    : set_("campaign", "",
           *format::read_tree({std::data(campaign_file), std::size(campaign_file)})) {
  for (CaveNumber number = 1; number <= set_.size(); ++number) {
    const format::CaveInfo info = format::read_cave_info(set_.entry(number));
    const auto world = static_cast<int>(set_.entry(number).section->integer("World").value_or(0));
    caves_.push_back({number, key_for(info.name), info.name, info.story, world, info.goals});
  }
}

play::NumberedCave Campaign::numbered(CaveNumber number) const {
  return {*set_.cave({number}, 0), proof(number, ProofOf::clearing), number};
}

Moves Campaign::proof(CaveNumber number, ProofOf goal) const {
  return *format::read_replay(
      *format::replays_in(*set_.entry(number).section)[static_cast<std::size_t>(goal)]);
}

CaveNumber Campaign::finale() const {
  return static_cast<CaveNumber>(std::ranges::count_if(
      caves_, [](const CampaignCave& cave) { return cave.world <= last_world_of_story; }));
}

bool Campaign::is_open(const format::MarkBook& book, CaveNumber number) const {
  const auto uncleared = [&](const CampaignCave& cave) { return !book.of(cave.key).cleared; };
  if (!uncleared(at(number))) {
    return true;
  }
  if (number > finale() && uncleared(at(finale()))) {
    return false;
  }
  // Caves that were left for later in the story do not narrow the way through the last world.
  const int passed = number > finale() ? finale() : 0;
  return std::count_if(caves_.begin() + passed, caves_.begin() + number, uncleared) <=
         caves_open_at_once;
}

std::optional<CaveNumber> Campaign::next_to_clear(const format::MarkBook& book,
                                                  CaveNumber after) const {
  for (int ahead = 0; ahead < size(); ++ahead) {
    const CampaignCave& cave = caves_[(after + ahead) % size()];
    if (!book.of(cave.key).cleared && is_open(book, cave.number)) {
      return cave.number;
    }
  }
  return std::nullopt;
}

int Campaign::caves_cleared(const format::MarkBook& book) const {
  return static_cast<int>(std::ranges::count_if(
      caves_, [&](const CampaignCave& cave) { return book.of(cave.key).cleared; }));
}

int Campaign::marks_earned(const format::MarkBook& book) const {
  int marks = 0;
  for (const CampaignCave& cave : caves_) {
    marks += book.of(cave.key).count();
  }
  return marks;
}

}  // namespace rockfall::app
