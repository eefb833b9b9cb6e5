#include "format/zip/zip.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace rockfall::format {
namespace {

std::string sample_zip(const std::string& name) {
  return test::contents_of("data/zip/" + name + ".zip");
}

// The first file's bytes, or else why there are none.
std::string first_file_in(const std::string& zip) {
  const auto entries = list_zip(zip);
  if (!entries || entries->empty()) {
    return entries ? "no file" : entries.error().message;
  }
  const Result<std::string> bytes = unzip(zip, entries->front());
  return bytes ? *bytes : bytes.error().message;
}

// Changes a number in the record that starts with that mark.
std::string with_number(std::string zip, std::string_view mark, std::size_t offset,
                        std::string_view bytes) {
  return zip.replace(zip.rfind(mark) + offset, bytes.size(), bytes);
}

TEST(Zip, ListsItsFilesWithoutItsFolders) {
  const std::string zip = sample_zip("sets");
  const auto entries = list_zip(zip);
  ASSERT_TRUE(is_zip(zip) && entries);
  ASSERT_EQ(entries->size(), 4U);
  const auto found = std::ranges::find(*entries, "sets/old/Deep_Mine.gds", &ZipEntry::name);
  ASSERT_NE(found, entries->end());
  EXPECT_EQ(*unzip(zip, *found), test::contents_of("data/classic/binary/dlb.gds"));
}

TEST(Zip, OpensOneThatIsStoredOrWasWrittenToAPipe) {
  for (const char* name : {"stored", "streamed"}) {
    EXPECT_EQ(first_file_in(sample_zip(name)), test::contents_of("data/snap.bd")) << name;
  }
}

TEST(Zip, NamesWhatItCannotUnpack) {
  for (const auto& [name, cause] :
       {std::pair{"password", "password"}, {"bzip2", "usual method"}, {"zip64", "Zip64"}}) {
    EXPECT_NE(first_file_in(sample_zip(name)).find(cause), std::string::npos) << name;
  }
}

TEST(Zip, RefusesWhatIsPastALimit) {
  const std::string zip = sample_zip("stored");
  EXPECT_EQ(first_file_in(with_number(zip, "PK\5\6", 10, "\x21\x4E")),
            "the zip has more entries than the limit of 20,000");
  EXPECT_EQ(first_file_in(with_number(zip, "PK\1\2", 27, "\x10")),
            "the zip unpacks to more bytes than the limit of 268,435,456");
  EXPECT_EQ(first_file_in(with_number(zip, "PK\1\2", 27, "\x02")),
            "it has more bytes than the limit of 33,554,432");
}

TEST(Zip, DamageNeverGivesOtherBytes) {
  const std::string whole = sample_zip("streamed");
  const std::string file = first_file_in(whole);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] = static_cast<char>(changed[at] ^ 4);
    for (const std::string& zip : {changed, whole.substr(0, at)}) {
      const std::string result = first_file_in(zip);
      EXPECT_TRUE(result == file || result.find('\n') == std::string::npos) << at;
    }
  }
  EXPECT_EQ(first_file_in(whole.substr(0, whole.size() / 2)), "the zip is damaged or cut short");
}

}  // namespace
}  // namespace rockfall::format
