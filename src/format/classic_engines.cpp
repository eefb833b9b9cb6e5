#include "format/classic_engines.hpp"

#include <array>

#include "format/text.hpp"

namespace rockfall::format {
namespace {

constexpr std::string_view of_every_engine =
    "BorderProperties.lineshift=true\n"
    "BorderProperties.objectwraparound=true\n"
    "PALTiming=true\n"
    "HatchingTime=2\n"
    "CaveMaxTime=999\n"
    "AmoebaGrowthProb=0.03125 0.25\n"
    "PushingBoulderProb=0.25 1\n"
    "DummyProperties.destructable=true\n"
    "DummyProperties.alwayskillsplayer=false\n"
    "AmoebaProperties.immediately=false\n";

constexpr std::string_view of_early_engines =
    "ActiveGuyIsFirst=false\n"
    "DiagonalMovement=false\n"
    "SnapEffect=SPACE\n"
    "ShortExplosions=true\n"
    "AmoebaProperties.waitforhatching=false\n"
    "MagicWallProperties.convertamoeba=false\n"
    "MagicWallProperties.zeroisinfinite=true\n"
    "MagicWallProperties.waitforhatching=false\n"
    "DummyProperties.diamondcollector=false\n"
    "DummyProperties.penalty=false\n"
    "EnemyDirectionProperties.startbackwards=false\n"
    "EnemyDirectionProperties.time=0\n"
    "EnemyDirectionProperties.changeathatching=false\n"
    "IntermissionProperties.instantlife=true\n"
    "IntermissionProperties.rewardlife=false\n";

constexpr std::string_view of_late_engines =
    "CaveScheduling=plck\n"
    "ActiveGuyIsFirst=true\n"
    "ShortExplosions=false\n"
    "AmoebaProperties.waitforhatching=true\n"
    "Effect=AMOEBADIAMONDeffect DIAMONDBIRTH1\n"
    "MagicWallProperties.zeroisinfinite=false\n"
    "MagicWallProperties.waitforhatching=true\n"
    "DummyProperties.diamondcollector=true\n"
    "DummyProperties.penalty=true\n"
    "EnemyDirectionProperties.changeathatching=false\n"
    "IntermissionProperties.instantlife=false\n"
    "IntermissionProperties.rewardlife=true\n";

struct OriginalEngine {
  std::string_view name;
  std::string_view of_its_age;
  std::string_view of_its_own;  // These come last, and so override the rest.
  bool resets_amoeba_size = false;
};

constexpr auto original_engines = std::to_array<OriginalEngine>({
    {"BD1", of_early_engines,
     "CaveScheduling=bd1\n"
     "CaveDelay=12 6 3 1 0\n"
     "AmoebaProperties.immediately=true\n"
     "MagicWallProperties.breakscan=true\n",
     true},
    {"BD2", of_early_engines,
     "CaveScheduling=bd2\n"
     "CaveDelay=9 8 7 6 6\n",
     true},
    {"PLCK", of_early_engines,
     "CaveScheduling=plck\n"
     "BorderProperties.scan=false\n"},
    {"1stB", of_late_engines,
     "SnapEffect=SPACE\n"
     "MagicWallProperties.zeroisinfinite=true\n"
     "EnemyDirectionProperties.changeathatching=true\n"
     "Effect=DIRTLOOKSLIKEeffect DIRT2\n"},
    {"CrDr", of_late_engines,
     "CaveScheduling=crdr7\n"
     "SnapEffect=SPACE\n"
     "WaterProperties.doesnotflowdown=true\n"
     "SkeletonsWorthDiamonds=1\n"
     "GravityAffectsAll=false\n"},
    {"CrLi", of_late_engines, ""},
});

}  // namespace

std::optional<EngineSettings> settings_of_engine(std::string_view name) {
  for (const OriginalEngine& engine : original_engines) {
    if (same_word(engine.name, name)) {
      return EngineSettings{
          std::string(of_every_engine).append(engine.of_its_age).append(engine.of_its_own),
          engine.resets_amoeba_size};
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::format
