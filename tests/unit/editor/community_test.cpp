// Saving the community's caves. They are not ours to ship, so this is skipped unless
// ../shared/classic lies beside the project.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "classic/engine.hpp"
#include "editor/drafts.hpp"
#include "format/any_cave.hpp"

namespace rockfall::editor {
namespace {

const std::filesystem::path folder = "../../shared/classic/caves";

std::string without_blanks(std::string text) {
  std::erase_if(text,
                [](char letter) { return letter == ' ' || letter == '\r' || letter == '\n'; });
  return text;
}

void expect_same_play(const format::CaveEntry& before, const format::CaveEntry& after) {
  for (int level = 1; level <= classic::levels; ++level) {
    const Result<AnyCave> was = format::read_any_cave(before, level);
    const Result<AnyCave> is = format::read_any_cave(after, level);
    EXPECT_TRUE(was ? is && *is == *was : !is && is.error().message == was.error().message);
  }
  const auto replays_of = [](const format::CaveEntry& cave) {
    std::string text;
    for (const format::Section* replay : format::replays_in(*cave.section)) {
      text += format::write_tree(*replay);
    }
    return text;
  };
  EXPECT_EQ(replays_of(after), replays_of(before));
}

TEST(Community, EveryFileIsSavedWithNothingLost) {
  if (!std::filesystem::exists(folder)) {
    GTEST_SKIP() << "skipped: ../shared/classic is absent";
  }
  int files = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".bd") {
      continue;
    }
    ++files;
    SCOPED_TRACE(file.path().string());
    std::ostringstream bytes;
    bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
    const Result<Draft> draft = Draft::open(bytes.str());
    ASSERT_TRUE(draft) << draft.error().message;
    EXPECT_TRUE(without_blanks(draft->text()) == without_blanks(bytes.str()));
    EXPECT_TRUE(reopened(*draft).text() == draft->text());
    if (const Result<AnyCave> first = draft->cave(0)) {
      EXPECT_TRUE(draft->sheet() == classic::elements_of(classic::start(*first->classic())));
    }
    const format::Section original = *format::read_cave_file(bytes.str());
    const format::Section saved = *format::read_cave_file(draft->text());
    const std::vector<format::CaveEntry> before = format::caves_in(original);
    const std::vector<format::CaveEntry> after = format::caves_in(saved);
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
      expect_same_play(before[index], after[index]);
    }
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace rockfall::editor
