#include "generator/cavern/bedrock.hpp"

#include <algorithm>
#include <cstdlib>

namespace rockfall::generator {
namespace {

Patch block(Point corner, Size size) {
  Patch patch;
  for (const Point offset : Points(size)) {
    patch.push_back(corner + offset);
  }
  return patch;
}

// A pile that narrows by a cell on each side as it rises.
Patch mound(Point bottom_left, int width) {
  Patch patch;
  for (int rise = 0; 2 * rise < width; ++rise) {
    for (int x = rise; x < width - rise; ++x) {
      patch.push_back(bottom_left + Point{x, -rise});
    }
  }
  return patch;
}

// A gap in a wall, which nothing will be allowed to block.
void open_door(Site& site, Point corner, Size size) {
  site.fill(corner, size, Cell::dirt);
  for (const Point at : block(corner, size)) {
    site.reserve(at);
  }
}

void door_in_floor(Site& site, Point at) {
  open_door(site, at + Direction::up, {2, 3});
}

void door_in_side(Site& site, Point at) {
  open_door(site, at + Direction::left, {3, 1});
}

// How far the strata dip in each column: level stretches that rise and sink in turn.
std::vector<int> strata_dips(Site& site) {
  constexpr int deepest = 3;
  Random& random = site.random();
  std::vector<int> dips;
  int dip = random.below(deepest);
  int slope = 1;
  while (std::ssize(dips) < site.cells().width()) {
    dips.insert(dips.end(), random.between(3, 4), dip);
    dip += slope;
    slope = dip == 0 || dip == deepest ? -slope : slope;
  }
  return dips;
}

// The part of a stratum that lies between two columns.
Patch stratum(const std::vector<int>& dips, Point start, int length) {
  Patch patch;
  for (int x = std::max(0, start.x); x < start.x + length && x < std::ssize(dips); ++x) {
    patch.push_back({x, start.y + dips[x]});
  }
  return patch;
}

void carve_geode(Site& site, Point centre, Size radius, Deposits& deposits) {
  // A rectangle with its corners cut off.
  const int cut = radius.width + radius.height - 2;
  for (const Point offset : Points({(2 * radius.width) + 1, (2 * radius.height) + 1})) {
    const Point at = centre + offset - Point{radius.width, radius.height};
    const int away = distance(at, centre);
    const bool on_rim =
        std::abs(at.x - centre.x) == radius.width || std::abs(at.y - centre.y) == radius.height;
    if (away == cut || (on_rim && away < cut)) {
      site.put(at, Cell::wall);
    }
  }
  site.fill(centre + Point{-1, 0}, {3, 1}, Cell::space);
  door_in_side(site, centre - Point{radius.width, 0});
  door_in_side(site, centre + Point{radius.width, 0});
  deposits.seams.push_back(block(centre + Point{-2, 1}, {5, 1}));
  deposits.heaps.push_back(mound(centre + Point{-2, -radius.height - 1}, 5));
}

void outline(Site& site, Point corner, Size size) {
  site.fill(corner, size, Cell::wall);
  site.fill(corner + Direction::down_right, {size.width - 2, size.height - 2}, Cell::dirt);
}

}  // namespace

Deposits carve_strata(Site& site) {
  constexpr int thickness = 6;
  constexpr int gap = 3;
  Random& random = site.random();
  const std::vector<int> dips = strata_dips(site);
  Deposits deposits;
  for (int y = random.between(-3, -2); y < site.bottom(); y += thickness) {
    for (int x = -random.below(thickness); x < site.right();) {
      const int length = random.between(11, 16);
      for (const Point at : stratum(dips, {x, y}, length)) {
        site.fill(at, {2, 1}, Cell::wall);
      }
      for (const Point at : stratum(dips, {x + (length / 2), y + 1}, length / 3)) {
        site.put(at, Cell::space);
      }
      deposits.heaps.push_back(stratum(dips, {x + 1, y + 3}, length / 2));
      deposits.seams.push_back(stratum(dips, {x + (length / 2), y + 4}, length / 3));
      x += length + gap;
    }
  }
  return deposits;
}

Deposits carve_vaults(Site& site) {
  constexpr int percent_with_trapdoor = 60;
  constexpr int storeys = 3;
  const int rooms = site.right() / 8;
  Random& random = site.random();
  Deposits deposits;
  for (const Point room : Points({rooms, storeys})) {
    const int left = room.x * (site.right() + 1) / rooms;
    const int right = (room.x + 1) * (site.right() + 1) / rooms;
    const int ceiling = room.y * (site.bottom() + 1) / storeys;
    const int floor = (room.y + 1) * (site.bottom() + 1) / storeys;
    site.fill({left, floor}, {right - left + 1, 1}, Cell::wall);
    site.fill({right, ceiling}, {1, floor - ceiling}, Cell::wall);
    door_in_side(site, {right, floor - random.between(1, 2)});
    if (room.x == 0 || random.percent(percent_with_trapdoor)) {
      door_in_floor(site, {random.percent(50) ? left + 1 : right - 2, floor});
    }
    const int middle = (left + right) / 2;
    deposits.seams.push_back(mound({middle - 1, floor - 1}, 3));
    deposits.heaps.push_back(block({middle - 2, ceiling + 1}, {5, 1}));
  }
  return deposits;
}

Deposits carve_shelves(Site& site) {
  constexpr Size spacing{11, 4};
  constexpr int percent_with_seam = 45;
  Random& random = site.random();
  Deposits deposits;
  int indent = random.below(spacing.width);
  for (int y = 4; y < site.bottom(); y += spacing.height) {
    indent = (indent + (spacing.width / 2)) % spacing.width;
    for (int x = indent - spacing.width; x < site.right(); x += spacing.width) {
      const int length = random.between(5, 7);
      site.fill({x, y}, {length, 1}, Cell::wall);
      site.fill({x + 1, y + 1}, {length - 2, 1}, Cell::space);
      if (random.percent(percent_with_seam)) {
        deposits.seams.push_back(block({x + 1, y - 1}, {length - 2, 1}));
      }
      deposits.heaps.push_back(mound({x, y - 1}, length));
    }
  }
  return deposits;
}

Deposits carve_geodes(Site& site) {
  const int count = site.right() / 7;
  Random& random = site.random();
  Deposits deposits;
  const int first_low = random.below(2);
  for (int i = 0; i < count; ++i) {
    const Size radius{random.between(4, 5), 3};
    const int x = 6 + (i * (site.right() - 11) / (count - 1));
    const int inset = random.between(4, 5);
    const int y = (i + first_low) % 2 == 0 ? inset + 1 : site.bottom() + 1 - inset;
    carve_geode(site, {x, y}, radius, deposits);
  }
  return deposits;
}

Deposits carve_shafts(Site& site) {
  constexpr int stack = 3;
  Random& random = site.random();
  Deposits deposits;
  bool open_at_top = random.percent(50);
  for (int x = 7; x < site.right() - 3; x += random.between(7, 9)) {
    const int top = open_at_top ? 4 : 1;
    const int height = site.bottom() - 3;
    site.fill({x, top}, {1, height}, Cell::wall);
    site.fill({x - 1, top + stack + 1}, {1, height - stack - 2}, Cell::space);
    door_in_side(site, {x, top + random.between(stack + 3, height - 4)});
    deposits.heaps.push_back(block({x - 1, top}, {1, stack}));
    for (int y = top + 1; y < top + height; y += 4) {
      deposits.seams.push_back(block({x + 1, y + 1}, {2, 1}));
      deposits.heaps.push_back(block({x + 1, y - 1}, {1, 2}));
    }
    open_at_top = !open_at_top;
  }
  return deposits;
}

Deposits carve_honeycomb(Site& site) {
  constexpr int slant = 3;
  constexpr int floor = 6;
  constexpr int pitch = floor + slant - 1;
  Random& random = site.random();
  Deposits deposits;
  const Point origin{-random.below(pitch), -random.below(slant)};
  for (const Point chamber :
       Points({(site.right() / pitch) + 2, (site.bottom() / slant / 2) + 2})) {
    // The left end of its floor. Every other column hangs half a chamber lower.
    const Point foot =
        origin + Point{chamber.x * pitch, ((2 * chamber.y) + (chamber.x % 2)) * slant};
    site.fill(foot, {floor, 1}, Cell::wall);
    for (int rise = 1; rise < slant; ++rise) {
      site.fill(foot + Point{-rise, -rise}, {2, 1}, Cell::wall);
      site.fill(foot + Point{floor - 2 + rise, -rise}, {2, 1}, Cell::wall);
    }
    // One of its lower sides has a door, or both have.
    const int shut_side = random.below(4);
    for (const int side : {0, 1}) {
      if (side != shut_side) {
        open_door(site, foot + Point{side == 0 ? -3 : floor - 1, -2}, {4, 1});
      }
    }
    deposits.seams.push_back(block(foot + Point{1, -1}, {floor - 2, 1}));
    deposits.heaps.push_back(mound(foot + Point{1, -slant}, floor - 2));
  }
  return deposits;
}

Deposits carve_galleries(Site& site) {
  constexpr int storeys = 4;
  constexpr int bay = 6;
  Random& random = site.random();
  Deposits deposits;
  for (int storey = 1; storey <= storeys; ++storey) {
    const int floor = storey * (site.bottom() + 1) / storeys;
    site.fill({1, floor}, {site.right(), 1}, Cell::wall);
    door_in_floor(site, {storey % 2 == 0 ? 1 : site.right() - 1, floor});
    door_in_floor(site, {random.between(bay, site.right() - bay), floor});
    for (int x = 2 + (storey % 2 * bay / 2); x < site.right() - 3; x += bay) {
      site.put({x, floor + 1}, Cell::wall);
      if (random.percent(50)) {
        site.fill({x + 1, floor - 1}, {bay - 2, 1}, Cell::space);
      } else {
        deposits.seams.push_back(block({x + 1, floor - 1}, {bay - 3, 1}));
      }
      deposits.heaps.push_back(block({x + 1, floor - 3}, {bay - 2, 1}));
    }
  }
  return deposits;
}

Deposits carve_citadel(Site& site) {
  constexpr Point outer_inset{4, 3};
  constexpr Size keep{11, 6};
  Random& random = site.random();
  const Size bailey{site.right() + 2 - (2 * outer_inset.x),
                    site.bottom() + 2 - (2 * outer_inset.y)};
  const Point keep_corner =
      outer_inset + Point{(bailey.width - keep.width) / 2, (bailey.height - keep.height) / 2};
  outline(site, outer_inset, bailey);
  outline(site, keep_corner, keep);
  for (const int side : {0, 1}) {
    const int gate = random.between(3, bailey.height - 4);
    door_in_side(site, outer_inset + Point{side * (bailey.width - 1), gate});
    door_in_side(site, keep_corner + Point{side * (keep.width - 1), keep.height - 2});
  }
  Deposits deposits;
  deposits.seams.push_back(mound(keep_corner + Point{3, keep.height - 2}, keep.width - 6));
  deposits.heaps.push_back(block(keep_corner + Point{2, 1}, {keep.width - 4, 1}));
  for (int x = 1; x < bailey.width - 2; x += 4) {
    // Battlements of boulders.
    deposits.heaps.push_back(block(outer_inset + Point{x, -1}, {2, 1}));
    deposits.seams.push_back(block(outer_inset + Point{x, bailey.height - 2}, {2, 1}));
  }
  return deposits;
}

}  // namespace rockfall::generator
