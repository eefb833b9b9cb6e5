// Random keys, touches, resizes and changes of focus, through every screen.
#include <algorithm>
#include <array>
#include <set>

#include "base/random.hpp"
#include "format/bdcff.hpp"
#include "format/document.hpp"
#include "support/app.hpp"

namespace rockfall::app {
namespace {

constexpr std::array keys{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter",  "Space",
                          "Escape",    "KeyP",       "KeyR",    "KeyH",      "KeyB",   "KeyJ",
                          "KeyG",      "KeyC",       "KeyE",    "KeyZ",      "KeyY",   "KeyV",
                          "KeyS",      "KeyL",       "KeyW",    "KeyK",      "Digit3", "Delete",
                          "Equal",     "Minus",      "KeyX",    "KeyO",      "Tab",    "Backspace"};
constexpr std::array texts{"", "7", "-1", "99999999999", "[/cave]\n<b>", "Zo\xC3\xAB", "RFcave1"};
// A set that one step wins, and one whose cave is drawn differently at each level.
constexpr std::array files{
    "[cave]\nRules=dash\nSize=3 3\nDiamondsRequired=0\nCaveTime=9\nFrameTime=150\n"
    "[map]\nWWW\nXPW\nWWW\n[/map]\n[/cave]",
    "[cave]\nSize=9 9\nRandomFill=BOULDER 99\n[objects]\nPoint=1 1 INBOX\n[/objects]\n[/cave]"};
constexpr std::array links{"", "", "dash/2", "daily", "editor", "nonsense"};
constexpr std::array sizes{Size{1, 1}, Size{200, 360}, Size{360, 200}, Size{320, 320}};

// A monkey would never win one by itself.
std::string save_with_a_daily_win() {
  format::Section save("save");
  save.add("Daily", "2026-03-07 1 240 2710");
  const std::string text = format::write_tree(save);
  return "RockfallSave=1\nChecksum=" + format::checksum_of(text) + "\n" + text;
}

testing::AssertionResult stays_within_textures(const art::Frame& frame) {
  for (const art::Quad& quad : frame.quads) {
    if (quad.texture == art::no_texture) {
      continue;
    }
    const art::Image& texture = frame.textures.at(quad.texture);
    const art::Rect& from = quad.source;
    if (std::min({from.x, from.y, from.width, from.height}) < 0 ||
        from.x + from.width > texture.width() || from.y + from.height > texture.height()) {
      return testing::AssertionFailure()
             << from.width << "x" << from.height << " at " << from.x << "," << from.y
             << " is taken from a texture of " << texture.width() << "x" << texture.height();
    }
  }
  return testing::AssertionSuccess();
}

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : random_(seed) {
    app_.resize(size_, 1);
    app_.open_link("");
    app_.open_file("save", save_with_a_daily_win());
  }

  void meddle() {
    const int luck = below(1000);
    if (luck < 400) {
      press_key();
    } else if (luck < 750) {
      point();
    } else if (luck < 900) {
      choose();
    } else if (luck < 980) {
      app_.advance(milliseconds(below(120)));
    } else {
      disturb();
    }
    if (const Menu* menu = app_.menu()) {
      seen.insert(menu->id);
    }
  }

  // As a player who is lost would: by Escape, or by a button that leaves.
  testing::AssertionResult goes_back_to_title() {
    std::string trail;
    for (int press = 0; press < 30; ++press) {
      const Menu* menu = app_.menu();
      trail.append(menu != nullptr ? menu->id : "(none)").append(" ");
      if (menu != nullptr && menu->id == "title") {
        return testing::AssertionSuccess();
      }
      const auto offers = [&](const char* id) {
        return menu != nullptr && std::ranges::count(menu->controls, id, &Control::id) > 0;
      };
      if (offers("leave") || offers("back")) {
        app_.choose({offers("leave") ? "leave" : "back"});
      } else {
        app_.key("Escape", KeyPhase::down);
        app_.key("Escape", KeyPhase::up);
      }
    }
    return testing::AssertionFailure() << "stuck in " << trail;
  }

  std::set<std::string> seen;

 private:
  int below(std::size_t count) { return random_.below(static_cast<int>(count)); }

  void press_key() {
    const char* key = keys[below(keys.size())];
    app_.key(key, KeyPhase::down);
    if (below(8) > 0) {
      app_.key(key, KeyPhase::up);
    }
  }

  void point() {
    app_.pointer({.id = below(3),
                  .phase = static_cast<PointerPhase>(below(4)),
                  .at = {static_cast<float>(below(size_.width + 20) - 10),
                         static_cast<float>(below(size_.height + 20) - 10)},
                  .touch = below(4) > 0});
  }

  void choose() {
    const Menu* menu = app_.menu();
    if (menu != nullptr && !menu->controls.empty()) {
      const Control control = menu->controls[below(menu->controls.size())];
      app_.choose({control.id, control.value + below(3) - 1, texts[below(texts.size())]});
    }
  }

  void disturb() {
    const int luck = below(20);
    if (luck == 0) {
      size_ = sizes[below(sizes.size())];
      app_.resize(size_, 1);
    } else if (luck == 1) {
      platform_.full = below(4) == 0;
      platform_.date = day_of(2026, 3, 7 + below(2));
    } else if (luck == 2) {
      app_.open_file("pasted", below(2) == 0 ? platform_.copied : platform_.offered);
    } else if (luck == 3) {
      app_.open_file("dropped", std::string(files[below(files.size())]));
    } else if (luck == 4) {
      app_.open_link(links[below(links.size())]);
    } else if (luck < 7) {
      app_.lose_focus();
    } else if (luck < 12) {
      app_.gamepad(0, {.buttons = 1U << static_cast<unsigned>(below(17))});
    } else {
      EXPECT_TRUE(stays_within_textures(app_.draw()));
      EXPECT_TRUE(nlohmann::json::accept(app_.state()));
    }
  }

  Random random_;
  test::MemoryPlatform platform_;
  App app_{platform_, {.drawn_menus = true}};
  Size size_ = sizes.back();
};

// Several monkeys share the work, so that they can run side by side.
#ifdef ROCKFALL_SANITIZED
constexpr int events = 4'000;
constexpr std::size_t least_screens = 15;
#else
constexpr int events = 25'000;
constexpr std::size_t least_screens = 28;
#endif

TEST(TinyWindow, DrawsTheEditorFromWithinItsTextures) {
  test::MemoryPlatform platform;
  test::Player player(platform, "editor");
  player.app.choose({"dash"});
  ASSERT_EQ(player["screen"], "editing");
  for (const Size size : {Size{1, 1}, Size{30, 300}, Size{300, 30}, Size{320, 320}}) {
    player.app.resize(size, 1);
    EXPECT_TRUE(stays_within_textures(player.app.draw())) << size.width << "x" << size.height;
  }
}

class Monkeys : public testing::TestWithParam<int> {};

TEST_P(Monkeys, CrashNothingAndAreNeverStuck) {
  constexpr int events_a_spree = 200;
  Monkey monkey(GetParam());
  for (int event = 1; event <= events; ++event) {
    monkey.meddle();
    if (event % events_a_spree == 0) {
      ASSERT_TRUE(monkey.goes_back_to_title()) << "after event " << event;
    }
  }
  EXPECT_GE(monkey.seen.size(), least_screens);
}

INSTANTIATE_TEST_SUITE_P(Seed, Monkeys, testing::Range(1, 5));

}  // namespace
}  // namespace rockfall::app
