// Stored texts: their encoding and their versions.
#include "format/document.hpp"

#include <gtest/gtest.h>

#include "format/bdcff.hpp"
#include "format/samples.hpp"
#include "format/save.hpp"

namespace rockfall::format {
namespace {

using test::data_file;
using test::refused;
using test::replaced;

TEST(Documents, AFileOfMixedLineEndsIsStoredAsItWasRead) {
  for (const char* first : {"\r\n", "\r", "\n"}) {
    for (const char* others : {"\r\n", "\r", "\n"}) {
      const std::string bytes =
          "My cave" + (first + replaced(data_file("example.bd"), "\n", others));
      const Result<Section> stored = read_tree(*unseal(seal(as_written(bytes))));
      ASSERT_TRUE(stored) << stored.error().message;
      EXPECT_EQ(write_tree(*stored), write_tree(*read_tree(bytes)));
      EXPECT_EQ(stored->sections.at(0).line, 2);
    }
  }
}

TEST(Documents, ASaveIsFoundWhateverStandsRoundIt) {
  for (const std::string& saved : {data_file("released/save.txt"), write_save({})}) {
    const std::string unended = saved.substr(0, saved.size() - 1);
    for (const std::string& text :
         {saved, unended, "Here is my Rockfall save:\n\n" + saved + "\nBye!\n[cave]\n",
          "[code]" + unended + "[/code]", "Hi\n" + replaced(saved, "\n", "\r\n") + "Bye",
          "Hi\r\n" + saved, "\uFEFF" + replaced(saved, "\n", "\r")}) {
      ASSERT_TRUE(has_save(text));
      EXPECT_EQ(*save_in(text), saved);
    }
  }
}

TEST(Documents, ADamagedExportIsNotTakenForASetOrABareSave) {
  const std::string saved = data_file("released/save.txt");
  const std::string headless = saved.substr(saved.find("Document="));
  EXPECT_TRUE(has_save(headless));
  EXPECT_TRUE(refused(save_in(headless), 0, "first lines are missing"));
  for (const std::string& text : {replaced("\n" + saved, "\n", "\n> "), saved.substr(0, 500)}) {
    EXPECT_TRUE(refused(read_export(*save_in(text)), 0, "damaged"));
  }
  EXPECT_FALSE(has_save("[cave]\nRemark=A save starts with RockfallExport=1\n[/cave]\n"));
}

TEST(Documents, ANewerExportSaysSo) {
  EXPECT_TRUE(refused(read_export(*save_in("Hi\nRockfallExport=2\nChecksum=0\nNew")), 0,
                      "from a newer version of Rockfall"));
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
