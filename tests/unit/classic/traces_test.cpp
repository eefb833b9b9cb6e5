// Recorded games, frame by frame. The community's caves are not ours to ship, so the tests of those
// are skipped unless ../shared/classic lies beside the project.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "format/any_cave.hpp"
#include "format/moves.hpp"
#include "support/files.hpp"
#include "traces.hpp"

namespace rockfall::classic {
namespace {

using test::contents_of;

const std::string& shared = test::community_folder;

// Reads each file once.
class Shelf {
 public:
  explicit Shelf(std::string folder) : folder_(std::move(folder)) {}

  Result<AnyCave> cave(const Row& row, int level = 1, std::uint32_t seed = 0) {
    File& file = files_[row[0]];
    if (file.caves.empty()) {
      file.root = *format::read_cave_file(contents_of(folder_ + row[0]));
      file.caves = format::caves_in(file.root);
    }
    return format::read_any_cave(file.caves.at(std::stoul(row[1]) - 1), level, seed);
  }

 private:
  struct File {
    format::Section root;
    std::vector<format::CaveEntry> caves;
  };

  std::string folder_;
  std::map<std::string, File> files_;
};

// The sanitizers are slow, so they take only a sample of the large tables of later elements.
#ifdef ROCKFALL_SANITIZED
constexpr std::size_t sampling = 5;
#else
constexpr std::size_t sampling = 1;
#endif

void expect_matches(const std::string& folder, const std::string& table, std::size_t cases,
                    std::size_t one_in = 1) {
  Shelf shelf(folder);
  const std::vector<Row> rows = table_in(table, cases);
  for (std::size_t index = 0; index < rows.size(); index += one_in) {
    const Row& row = rows[index];
    const std::string place = row[0] + " cave " + row[1] + " level " + row[2] + " seed " + row[3];
    const auto cave =
        shelf.cave(row, std::stoi(row[2]), static_cast<std::uint32_t>(std::stoll(row[3])));
    ASSERT_TRUE(cave) << place << ": " << cave.error().message;
    EXPECT_EQ(trace_of(*cave->classic(), *format::read_moves(row[4])),
              Row(row.begin() + 5, row.begin() + 15))
        << place;
  }
}

TEST(Traces, OneRuleEach) {
  expect_matches("data/classic/rules/", "data/classic/rules/rules.tsv", 140);
}

TEST(Traces, AllRulesMixed) {
  expect_matches("data/classic/mixed/", "data/classic/mixed/mixed.tsv", 1200);
}

TEST(Traces, OneLaterRuleEach) {
  expect_matches("data/classic/later-rules/", "data/classic/later-rules/rules.tsv", 235);
}

TEST(Traces, LaterRulesMixed) {
  expect_matches("data/classic/later-mixed/", "data/classic/later-mixed/mixed.tsv", 1800, sampling);
}

TEST(Traces, ACaveWrittenAloneReadsBackTheSame) {
  Shelf shelf("data/classic/mixed/");
  for (const Row& row : table_in("data/classic/mixed/mixed.tsv", 1200)) {
    const AnyCave cave = *shelf.cave(row, std::stoi(row[2]), 4'000'000'000);
    const auto tree = format::read_tree(format::write_tree(format::write_alone(cave)));
    ASSERT_TRUE(*format::read_alone(tree->sections.at(0)) == cave) << row[1];
  }
}

void expect_sweep_equals_scan(const std::string& folder, const std::string& table,
                              std::size_t cases) {
  constexpr std::size_t one_in = 5 * sampling;
  Shelf shelf(folder);
  const std::vector<Row> rows = table_in(folder + table, cases);
  for (std::size_t index = 0; index < rows.size(); index += one_in) {
    State swept = start(*shelf.cave(rows[index], 1, 7)->classic());
    State scanned = swept;
    const Moves moves = *format::read_moves(rows[index][4]);
    for (const Command command : moves) {
      Events of_sweep;
      Events of_scan;
      run_frame(swept, command, of_sweep);
      run_frame_plainly(scanned, command, of_scan);
      ASSERT_TRUE(swept == scanned && swept.board.load() == scanned.board.load() &&
                  of_sweep == of_scan)
          << "cave " << rows[index][1] << " frame " << swept.frames;
    }
  }
}

TEST(Sweep, EqualsAPlainScanOfEveryCell) {
  expect_sweep_equals_scan("data/classic/mixed/", "mixed.tsv", 1200);
  expect_sweep_equals_scan("data/classic/later-mixed/", "mixed.tsv", 1800);
}

class Community : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(shared)) {
      GTEST_SKIP() << "skipped: there is no ../shared/classic";
    }
  }
};

TEST_F(Community, StartsMatch) {
  expect_matches(shared + "caves/", shared + "traces/start.tsv", 16'140);
}

TEST_F(Community, ReplaysMatch) {
  expect_matches(shared + "caves/", shared + "traces/replays.tsv", 176);
}

TEST_F(Community, GamesMatch) {
  expect_matches(shared + "caves/", shared + "traces/play.tsv", 6456);
}

TEST_F(Community, SupportedCavesLoad) {
  Shelf shelf(shared + "caves/");
  for (const Row& row : table_in(shared + "supported.tsv", 3228)) {
    const auto cave = shelf.cave(row);
    ASSERT_TRUE(cave) << row[0] << " " << row[1] << ": " << cave.error().message;
    EXPECT_EQ(cave->classic()->size, (Size{std::stoi(row[2]), std::stoi(row[3])}));
  }
}

TEST_F(Community, CavesWithLaterElementsMatch) {
  expect_matches(shared + "caves/", shared + "traces/full/start.tsv", 1885, sampling);
  expect_matches(shared + "caves/", shared + "traces/full/replays.tsv", 8);
  expect_matches(shared + "caves/", shared + "traces/full/play.tsv", 1508, sampling);
}

}  // namespace
}  // namespace rockfall::classic
