// Cave N never changes. If this fails, a change to the generator, the rules or the search has
// altered caves that players already know: see docs/caves.md.
#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <string>

#include "generator/series.hpp"
#include "survey/fingerprint.hpp"

namespace rockfall::survey {
namespace {

TEST(Catalogue, CavesAreTheOnesOnRecord) {
  for (const Mode mode : all_modes) {
    std::ifstream record("data/" + std::string(name_of(mode)) + "-fingerprints.txt");
    for (const Cave& cave : test::series(mode)) {
      std::string line;
      ASSERT_TRUE(std::getline(record, line)) << cave.name;
      ASSERT_EQ(fingerprint_of(cave), line);
    }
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
