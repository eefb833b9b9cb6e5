// Binary sets against GDash's results. Every cave must play, and match.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "format/any_cave.hpp"
#include "format/binary/binary_set.hpp"
#include "format/moves.hpp"
#include "format/set_info.hpp"
#include "traces.hpp"

namespace rockfall::classic {
namespace {

#ifdef ROCKFALL_SANITIZED
constexpr std::size_t community_stride = 23;
#else
constexpr std::size_t community_stride = 1;
#endif

// A folder of binary sets, with the table of their caves.
class BinarySets {
 public:
  BinarySets(std::string folder, const std::string& table, std::size_t caves)
      : folder_(std::move(folder)), facts_(table_in(table, caves)) {
    for (const Row& row : facts_) {
      ++caves_in_file_[row[0]];
    }
  }

  void expect_facts(std::size_t stride = 1) {
    for (std::size_t at = 0; at < facts_.size(); at += stride) {
      const Row& row = facts_[at];
      EXPECT_EQ(facts_of_cave(entry(row)), Row(row.begin() + first_fact_column, row.end()))
          << row[0] << " cave " << row[1];
    }
  }

  void expect_traces(const std::string& table, std::size_t cases, std::size_t stride = 1) {
    const std::vector<Row> rows = table_in(table, cases);
    for (std::size_t at = 0; at < rows.size(); at += stride) {
      expect_trace(rows[at]);
    }
  }

 private:
  static constexpr int first_fact_column = 5;

  // The columns from `intermission` to `name`.
  static Row facts_of_cave(const format::CaveEntry& entry) {
    const format::CaveInfo info = format::read_cave_info(entry);
    const std::string_view shown = entry.section->value("Size")->substr(std::size("40 22") - 1);
    return {info.intermission ? "true" : "false", info.selectable ? "true" : "false",
            shown.empty() ? "0 0 39 21" : std::string(shown.substr(1)),
            std::string(entry.section->value("Colors").value_or("")), info.name};
  }

  void expect_trace(const Row& row) {
    const std::string place = row[0] + " cave " + row[1] + " level " + row[2] + " seed " + row[3];
    format::Omissions omissions;
    const auto cave = format::read_any_cave(
        entry(row), std::stoi(row[2]), static_cast<std::uint32_t>(std::stoll(row[3])), omissions);
    ASSERT_TRUE(cave) << place << ": " << cave.error().message;
    EXPECT_EQ(trace_of(*cave->classic(), *format::read_moves(row[4])),
              Row(row.begin() + 5, row.begin() + 15))
        << place;
    // The reader must understand every line that an importer writes.
    for (const Error& omission : omissions.list()) {
      EXPECT_TRUE(omission.message.starts_with("the GDash file is damaged"))
          << place << ": " << omission.message;
    }
  }

  // The set goes through its text, as it does in the library. A file's rows are all together.
  const format::CaveEntry& entry(const Row& row) {
    if (row[0] != open_file_) {
      open_file_ = row[0];
      const auto imported = format::read_set_file(test::contents_of(folder_ + open_file_));
      EXPECT_TRUE(imported) << open_file_ << ": " << imported.error().message;
      root_ = *format::read_cave_file(format::write_tree(*imported));
      caves_ = format::caves_in(root_);
      EXPECT_EQ(caves_.size(), caves_in_file_.at(open_file_)) << open_file_;
    }
    return caves_.at(std::stoul(row[1]) - 1);
  }

  std::string folder_;
  std::vector<Row> facts_;
  std::map<std::string, std::size_t> caves_in_file_;
  std::string open_file_;
  format::Section root_;
  std::vector<format::CaveEntry> caves_;
};

BinarySets made_up_sets() {
  return {"data/classic/binary/", "data/classic/binary/caves.tsv", 172};
}

TEST(BinaryTraces, MadeUpCavesHaveTheirFacts) {
  made_up_sets().expect_facts();
}

TEST(BinaryTraces, MadeUpCavesMatch) {
  made_up_sets().expect_traces("data/classic/binary/binary.tsv", 1032);
}

class CommunityBinaries : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(test::community_folder)) {
      GTEST_SKIP() << "skipped: there is no ../shared/classic";
    }
  }

  static BinarySets sets() {
    return {test::community_folder + "caves/", test::community_folder + "gds.tsv", 3181};
  }

  const std::string traces = test::community_folder + "traces/full/";
};

TEST_F(CommunityBinaries, CavesHaveTheirFacts) {
  sets().expect_facts(community_stride);
}

TEST_F(CommunityBinaries, StartsMatch) {
  sets().expect_traces(traces + "gds-start.tsv", 15'905, community_stride);
}

TEST_F(CommunityBinaries, GamesMatch) {
  sets().expect_traces(traces + "gds-play.tsv", 3181, community_stride);
}

}  // namespace
}  // namespace rockfall::classic
