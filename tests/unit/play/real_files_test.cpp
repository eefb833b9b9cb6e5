// The list of problems must not cry wolf over files that are as they should be.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "format/any_cave.hpp"
#include "play/problems.hpp"
#include "support/files.hpp"

namespace rockfall::play {
namespace {

TEST(RealFiles, OurOwnHaveNoProblems) {
  for (const char* path : {"../caves/classic.bd", "../caves/lessons.bd", "data/released/won.bd",
                           "data/released/replay.bd"}) {
    const format::Section root = *format::read_cave_file(test::contents_of(path));
    for (const format::CaveEntry& entry : format::caves_in(root)) {
      for (const Error& problem : problems_in(entry)) {
        ADD_FAILURE() << format::describe(problem, path);
      }
    }
  }
}

TEST(RealFiles, TheCommunitysLoseOnlyWhatGDashAlsoIgnores) {
  if (!std::filesystem::exists(test::community_folder)) {
    GTEST_SKIP() << "skipped: there is no ../shared/classic";
  }
  std::vector<std::string> ignored;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(test::community_folder + "caves")) {
    if (file.path().extension() != ".bd") {
      continue;
    }
    const format::Section root = *format::read_cave_file(test::contents_of(file.path()));
    for (const format::CaveEntry& entry : format::caves_in(root)) {
      format::Omissions omissions;
      static_cast<void>(format::read_any_cave(entry, 1, 0, omissions));
      for (const Error& omission : omissions.list()) {
        ignored.push_back(omission.message.substr(0, omission.message.find('=')));
      }
    }
  }
  std::ranges::sort(ignored);
  EXPECT_EQ(ignored,
            (std::vector<std::string>{"ignored \"AmoebaThreshold", "ignored \"AmoebaThreshold",
                                      "ignored \"Unknown_tag"}));
}

}  // namespace
}  // namespace rockfall::play
