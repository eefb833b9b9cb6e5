#include "format/binary/element_codes.hpp"

#include "format/text.hpp"

namespace rockfall::format::binary {
namespace {

// The three later engines all start from these.
ElementCodes later_engine_codes() {
  ElementCodes codes;
  codes.assign(0x00, "SPACE DIRT WALL MAGICWALL OUTBOX OUTBOXopen HIDDENOUTBOX HIDDENOUTBOXopen");
  codes.assign(0x08, "FIREFLYl FIREFLYu FIREFLYr FIREFLYd FIREFLYl* FIREFLYu* FIREFLYr* FIREFLYd*");
  codes.assign(0x10, "BOULDER BOULDER* BOULDERf BOULDERf* DIAMOND DIAMOND* DIAMONDf DIAMONDf*");
  codes.assign(0x18, "CLOCKBIRTH1 CLOCKBIRTH2 CLOCKBIRTH3 CLOCKBIRTH4");
  codes.assign(0x1C, "BITERSWITCH BITERSWITCH BLADDERSPENDER DIAMONDBIRTH1*");
  codes.assign(0x20, "DIAMONDBIRTH1 DIAMONDBIRTH2 DIAMONDBIRTH3 DIAMONDBIRTH4");
  codes.assign(0x24, "DIAMONDBIRTH5 INBOX GUYBIRTH1 GUYBIRTH2");
  codes.assign(0x28, "GUYBIRTH3 CLOCK HEXPANDINGWALL HEXPANDINGWALL*");
  codes.assign(
      0x2C,
      "FIREFLYBUTTERFLYSWITCH FIREFLYBUTTERFLYSWITCH EXPANDINGWALLSWITCH EXPANDINGWALLSWITCH");
  codes.assign(0x30, "BUTTERFLYr BUTTERFLYd BUTTERFLYl BUTTERFLYu");
  codes.assign(0x34, "BUTTERFLYr* BUTTERFLYd* BUTTERFLYl* BUTTERFLYu*");
  codes.assign(0x38, "STEELWALL SLIME BOMB SWEET");
  codes.assign(0x3C, "BOULDERBIRTH1 BOULDERBIRTH2 BOULDERBIRTH3 BOULDERBIRTH4");
  codes.assign(0x40, "BLADDER BLADDERd1 BLADDERd2 BLADDERd3");
  codes.assign(0x44, "BLADDERd4 BLADDERd5 BLADDERd6 BLADDERd7");
  codes.assign(0x48, "BLADDERd8 BLADDERd8 EXPLOSION1* EXPLOSION1");
  codes.assign(0x4C, "EXPLOSION2 EXPLOSION3 EXPLOSION4 EXPLOSION5");
  codes.assign(0x50, "GUY GUY* GUYBOMB GUYBOMB* GUYGLUED GUYGLUED DUMMY AMOEBA");
  codes.assign(0x58, "AMOEBA* IGNITEDBOMB1 IGNITEDBOMB2 IGNITEDBOMB3");
  codes.assign(0x5C, "IGNITEDBOMB4 IGNITEDBOMB5 IGNITEDBOMB6 IGNITEDBOMB7");
  codes.assign(0x60, "BOMBEXPLOSION1 BOMBEXPLOSION2 BOMBEXPLOSION3 BOMBEXPLOSION4");
  codes.assign(0x64, "GHOST GHOST* GHOSTEXPLOSION1 GHOSTEXPLOSION2");
  codes.assign(0x68, "GHOSTEXPLOSION3 GHOSTEXPLOSION4 GRAVESTONE GLUEDBOULDER");
  codes.assign(0x6C, "GLUEDDIAMOND DIAMONDRELEASEKEY TRAPPEDDIAMOND TIMEPENALTY");
  codes.assign(0x70, "WAITINGBOULDER WAITINGBOULDER* CHASINGBOULDER CHASINGBOULDER*");
  codes.assign(0x74, "STEELWALLBIRTH1 STEELWALLBIRTH2 STEELWALLBIRTH3 STEELWALLBIRTH4");
  codes.assign(0x78, "BITERu BITERr BITERd BITERl BITERu* BITERr* BITERd* BITERl*");
  return codes;
}

}  // namespace

std::string CodedElement::spelling() const {
  if (!fresh) {
    return std::string(name);
  }
  // The first stage of a blast, when fresh, is called stage 0.
  return name.ends_with('1') ? std::string(name.substr(0, name.size() - 1)).append("0")
                             : std::string("SCANN_").append(name);
}

void ElementCodes::assign(int first_code, std::string_view names) {
  for (int code = first_code; !names.empty(); ++code) {
    std::string_view name = take_word(names);
    const bool fresh = name.ends_with('*');
    name.remove_suffix(fresh ? 1 : 0);
    elements_[code] = name == "?" ? CodedElement{} : CodedElement{name, fresh};
  }
}

void ElementCodes::drop_fresh_marks() {
  for (CodedElement& element : elements_) {
    element.fresh = false;
  }
}

ElementCodes boulder_dash_codes() {
  ElementCodes codes;
  codes.assign(0x00, "SPACE DIRT WALL MAGICWALL OUTBOX OUTBOXopen STEELWALLDESTRUCTABLE STEELWALL");
  codes.assign(0x08, "FIREFLYl FIREFLYu FIREFLYr FIREFLYd FIREFLYl FIREFLYu FIREFLYr FIREFLYd");
  codes.assign(0x10, "BOULDER BOULDER BOULDERf BOULDERf DIAMOND DIAMOND DIAMONDf DIAMONDf");
  codes.assign(0x18, "ACID ACID ? EXPLOSION1 EXPLOSION2 EXPLOSION3 EXPLOSION4 EXPLOSION5");
  codes.assign(0x20, "DIAMONDBIRTH1 DIAMONDBIRTH2 DIAMONDBIRTH3 DIAMONDBIRTH4");
  codes.assign(0x24, "DIAMONDBIRTH5 INBOX GUYBIRTH1 GUYBIRTH2");
  codes.assign(0x28, "GUYBIRTH3 ? HEXPANDINGWALL HEXPANDINGWALL ? ? ? GLUEDDIRT");
  codes.assign(0x30, "BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr");
  codes.assign(0x34, "BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr");
  codes.assign(0x38, "GUY GUY AMOEBA AMOEBA DUMMY HIDDENOUTBOXopen SLIME ?");
  return codes;
}

ElementCodes half_byte_codes() {
  ElementCodes codes;
  codes.assign(0x00, "BOULDER DIAMOND MAGICWALL WALL STEELWALL HEXPANDINGWALL DUMMY DIRT");
  codes.assign(0x08, "FIREFLYl BUTTERFLYd AMOEBA SLIME HIDDENOUTBOX OUTBOX INBOX SPACE");
  return codes;
}

ElementCodes first_boulder_codes() {
  ElementCodes codes = later_engine_codes();
  codes.drop_fresh_marks();
  return codes;
}

ElementCodes crazy_light_3_codes() {
  ElementCodes codes = later_engine_codes();
  codes.assign(0x30, "BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr");
  codes.assign(0x34, "BUTTERFLYd* BUTTERFLYl* BUTTERFLYu* BUTTERFLYr*");
  codes.assign(0x64, "ACID ACID FALLINGWALL FALLINGWALLf FALLINGWALLf* SOKOBANBOX");
  codes.assign(0x6F, "GRAVESTONE");
  return codes;
}

ElementCodes crazy_dream_codes() {
  ElementCodes codes = later_engine_codes();
  codes.assign(0x80, "POT GUYSTIRRING GRAVITY_SWITCH GRAVITY_SWITCH");
  codes.assign(0x84, "PNEUMATIC_HAMMER PNEUMATIC_HAMMER SOKOBANBOX SOKOBANBOX");
  codes.assign(0x88, "? ? ACID ACID* KEY1 KEY2 KEY3 ?");
  codes.assign(0x90, "? ? ? ? ? TELEPORTER ? SKELETON");
  codes.assign(0x98, "WATER WATER16 WATER15 WATER14 WATER13 WATER12 WATER11 WATER10");
  codes.assign(0xA0, "WATER9 WATER8 WATER7 WATER6 WATER5 WATER4 WATER3 WATER2");
  codes.assign(0xA8, "WATER1 COW_ENCLOSED1 COW_ENCLOSED2 COW_ENCLOSED3");
  codes.assign(0xAC, "COW_ENCLOSED4 COW_ENCLOSED5 COW_ENCLOSED6 COW_ENCLOSED7");
  codes.assign(0xB0, "COWl COWu COWr COWd COWl* COWu* COWr* COWd*");
  codes.assign(0xB8, "GLUEDDIRT STEELWALLDESTRUCTABLE DOOR1 DOOR2");
  codes.assign(0xBC, "DOOR3 FALLINGWALL FALLINGWALLf FALLINGWALLf*");
  codes.assign(0xC0, "WALLED_DIAMOND ? WALLED_KEY1 WALLED_KEY2 WALLED_KEY3 WALL ? DIRT");
  codes.assign(0xC8, "DIRT2 ? ? ? ? ? ? ?");
  codes.assign(0xE0, "A_FIREFLYl A_FIREFLYu A_FIREFLYr A_FIREFLYd");
  codes.assign(0xE4, "A_FIREFLYl* A_FIREFLYu* A_FIREFLYr* A_FIREFLYd*");
  codes.assign(0xE8, "A_BUTTERFLYr A_BUTTERFLYd A_BUTTERFLYl A_BUTTERFLYu");
  codes.assign(0xEC, "A_BUTTERFLYr* A_BUTTERFLYd* A_BUTTERFLYl* A_BUTTERFLYu*");
  codes.assign(0xF0, "WATER WATER WATER WATER WATER WATER WATER WATER");
  codes.assign(0xF8, "WATER WATER WATER WATER WATER WATER WATER WATER");
  return codes;
}

}  // namespace rockfall::format::binary
