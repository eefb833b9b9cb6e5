#include "format/classic_lacking.hpp"

#include "format/text.hpp"

namespace rockfall::format {

bool is_lacking_element(std::string_view name) {
  // Each is the start of a family's names.
  std::string_view families =
      "BLADDER BITER FALLING AMOEBA2 WAITINGBOULDER CHASINGBOULDER GRAVITY_SWITCH POT GUY SKELETON "
      "NITRO A_FIREFLY A_BUTTERFLY STONEFLY KEY DOOR DRAGONFLY NUT MEGABOULDER TELEPORTER "
      "REPLICATOR LAVA FLYING WATER WALLSLOPED STEELWALLSLOPED DIRTSLOPED WALLNONSLOPED ROCKET "
      "PNEUMATIC_HAMMER HAMMERACTIVE WALLED_ GHOST DIRTBALL DIRTLOOSE CONVEYOR COW TIMEPENALTY "
      "UNKNOWN NONE";
  for (auto family = take_word(families); !family.empty(); family = take_word(families)) {
    if (same_word(name.substr(0, family.size()), family)) {
      return true;
    }
  }
  return false;
}

bool is_setting_of_lacking_element(std::string_view key) {
  return is_among(
      key,
      "BladderProperties BiterProperties Amoeba2Time Amoeba2GrowthProb Amoeba2Threshold "
      "Amoeba2Properties.explode GravityAffectsAll GravitationSwitchActive GravitationChangeDelay "
      "SkeletonsForPot SkeletonsWorthDiamonds Nut.whencrushed PushingMegaStonesAfterSweet "
      "MagicWallProperties.nutto MagicWallProperties.megastoneto MagicWallProperties.nitropackto "
      "MagicWallProperties.flyingstoneto MagicWallProperties.flyingdiamondto AltFireflyExplodeTo "
      "AltButterflyExplodeTo StoneflyExplodeTo DragonflyExplodeTo ReplicatorActive "
      "ReplicatorDelayFrame WaterProperties.doesnotflowdown RocketLauncher.infinite "
      "PneumaticHammer.frames PneumaticHammer.wallsreappear PneumaticHammer.wallsreappearframes "
      "ConveyorBeltActive ConveyorBeltDirection.changed");
}

bool is_effect_of_lacking_element(std::string_view name) {
  return is_among(name,
                  "AMOEBA2BOULDEReffect AMOEBA2DIAMONDeffect AMOEBA2EXPLOSIONeffect "
                  "AMOEBA2LOOKSLIKEeffect NITROEXPLOSIONeffect");
}

}  // namespace rockfall::format
