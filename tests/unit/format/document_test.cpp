// Stored texts: their encoding and their versions.
#include "format/document.hpp"

#include <gtest/gtest.h>

#include "format/bdcff.hpp"
#include "format/save.hpp"

namespace rockfall::format {
namespace {

TEST(Documents, AFileOfMixedEncodingsIsStoredAsItWasRead) {
  const std::string bytes =
      "\uFEFF[BDCFF]\nName=Caf\xE9\nAuthor=Zoë\n\uFEFFDate=\xE9t\xE9\n[/BDCFF]";
  const Result<Section> stored = read_tree(as_written(bytes));
  ASSERT_TRUE(stored) << stored.error().message;
  EXPECT_EQ(write_tree(*stored), write_tree(*read_tree(bytes)));
}

TEST(Documents, ANewerVersionIsToldFromDamage) {
  for (std::string text : {seal("A=1\n"), write_export({}), write_save({})}) {
    EXPECT_FALSE(is_from_newer_version(text));
    EXPECT_FALSE(is_from_newer_version(text + "damage"));
    text.replace(text.find("=1"), 2, "=2");
    EXPECT_TRUE(is_from_newer_version(text)) << text;
  }
  EXPECT_TRUE(is_from_newer_version("RockfallSave=2\r\n[cave]"));
  EXPECT_FALSE(is_from_newer_version(""));
}

}  // namespace
}  // namespace rockfall::format
