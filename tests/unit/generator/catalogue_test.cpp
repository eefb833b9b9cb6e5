// Cave N never changes. If this fails, a change to the generator, the rules or the search has
// altered caves that players already know: see docs/guide/caves.md.
#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cave/limits.hpp"
#include "generator/series.hpp"
#include "survey/fingerprint.hpp"

namespace rockfall::survey {
namespace {

std::vector<std::string> record_of(std::string_view name) {
  std::ifstream file("data/" + std::string(name) + "-fingerprints.txt");
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    lines.push_back(line);
  }
  return lines;
}

TEST(Catalogue, CavesAreTheOnesOnRecord) {
  for (const Mode mode : arcade_modes) {
    const std::vector<std::string> record = record_of(name_of(mode));
    const std::vector<Cave>& caves = test::series(mode);
    ASSERT_GE(record.size(), caves.size());
    for (std::size_t i = 0; i < caves.size(); ++i) {
      ASSERT_EQ(fingerprint_of(caves[i]), record[i]);
    }
  }
}

TEST(Catalogue, TheLastCaveOfEachModeIsTheOneOnRecord) {
  for (const Mode mode : all_modes) {
    const std::vector<std::string> record = record_of(name_of(mode));
    ASSERT_FALSE(record.empty());
    EXPECT_EQ(fingerprint_of(generator::generate({mode, limits::cave_number}).cave), record.back());
  }
}

TEST(Catalogue, DailyCavesAreTheOnesOnRecord) {
  EXPECT_EQ(daily_fingerprints(), record_of("daily"));
}

TEST(Catalogue, GoalsAreTheOnesOnRecord) {
  const std::vector<std::string> record = record_of("goals");
  std::vector<CaveId> caves = caves_with_goals_on_record();
  ASSERT_EQ(caves.size(), record.size());
#ifdef ROCKFALL_SANITIZED
  caves.resize(20);
#endif
  for (std::size_t i = 0; i < caves.size(); ++i) {
    ASSERT_EQ(fingerprint_of_goals(caves[i]), record[i]);
  }
}

TEST(Fingerprint, CoversEveryPartOfACave) {
  std::vector<Cave> caves(6, test::series(Mode::dash).front());
  caves[1].rules = Rules::rockfall;
  ++caves[2].quota;
  ++caves[3].seconds;
  ++caves[4].tick_ms;
  caves[5].cells.values().back() = Cell::wall;
  std::set<std::string> fingerprints;
  for (const Cave& cave : caves) {
    fingerprints.insert(fingerprint_of(cave));
  }
  EXPECT_EQ(fingerprints.size(), caves.size());
}

}  // namespace
}  // namespace rockfall::survey
