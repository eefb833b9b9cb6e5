// The game's own addresses, as they arrive in messages.
#include "format/link.hpp"

#include <gtest/gtest.h>

namespace rockfall::format {
namespace {

TEST(Addresses, AreFoundAmongWordsAndPunctuation) {
  for (const char* text :
       {"puzzle/2", "#puzzle/2)", " Puzzle/2.\n", "puzzle/2%29.", "puzzle/2%E2%80%9D", "puzzle/2…",
        "puzzle/2%20is%20hard", "https://example.org/a#puzzle/2",
        "[it](https://example.org/#puzzle/2), see",
        "#daily is dull; try <https://example.org/#puzzle/2> #fun"}) {
    EXPECT_EQ(address_in(text), "puzzle/2") << text;
  }
  EXPECT_EQ(address_in("#daily/2026-03-07."), "daily/2026-03-07");
  EXPECT_EQ(address_in("file:///index.html#daily!"), "daily");
  EXPECT_EQ(address_in("editor/"), "editor");
}

TEST(Addresses, ANumberIsNeverCutToAnother) {
  EXPECT_FALSE(read_cave_link(*address_in("#dash/1,000")));
  EXPECT_FALSE(read_cave_link(*address_in("#dash/1.5")));
}

TEST(Addresses, AreNotSeenInOtherText) {
  for (const char* text : {"", "#", "#chess/2", "Rockfall is fun",
                           "#daily RFcave100hUFC120006owuTnYyMyJn5Ohj1xfVKsxQDWZDBGQky3NvQfHM"}) {
    EXPECT_EQ(address_in(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace rockfall::format
