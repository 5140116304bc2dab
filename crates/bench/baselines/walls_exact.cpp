// Baseline for larger mazes: an untuned exact search, by decremental state-space relaxation.
// Build: g++ -O2 -std=c++17 -o walls_exact walls_exact.cpp
//   walls_exact                             solve judge input
//   walls_exact anneal ROWS COLS SECONDS SOLVABLE SEED   print a maze that is hard for this method
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <queue>
#include <random>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;
using u64 = uint64_t;

constexpr int kInf = 1e9, kIllegal = -1, kExit = -2, kStart = 8, kStates = 9;
constexpr int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};
int R, C;
vector<uint8_t> walls;
long expanded, budget = 300'000'000;

int neighbour(int v, int d) {
  int r = v / C + dr[d], c = v % C + dc[d];
  return r < 0 || c < 0 || r >= R || c >= C ? -1 : r * C + c;
}

// A relaxed state is cell * 9 + (direction * 2 + pushed), or + kStart.
int go(int s, int d) {
  int v = s / kStates, k = s % kStates;
  if (k != kStart && k >> 1 == (d ^ 2)) return kIllegal;
  bool push = (walls[v] >> d & 1) || k == d * 2 + 1;
  int u = neighbour(v, d);
  if (u < 0) return push ? kIllegal : kExit;
  return push && (walls[u] >> d & 1) ? kIllegal : u * kStates + d * 2 + push;
}

// The inner edge that entering this state pushed a wall onto, numbered after the cells; or -1.
int filled_edge(int s) {
  int v = s / kStates, k = s % kStates;
  if (!(k & 1)) return -1;
  int u = neighbour(v, k >> 1);
  return u < 0 ? -1 : R * C + 2 * min(u, v) + (k >> 1 & 1);
}

vector<int> relaxed_distances() {
  vector<int> h(R * C * kStates, kInf);
  deque<int> queue;
  for (int s = 0; s < int(h.size()); s++)
    for (int d = 0; d < 4; d++)
      if (go(s, d) == kExit && h[s] == kInf) h[s] = 1, queue.push_back(s);
  for (; !queue.empty(); queue.pop_front()) {
    int t = queue.front(), d = t % kStates >> 1;
    int v = t % kStates == kStart ? -1 : neighbour(t / kStates, d ^ 2);
    for (int s = v * kStates; v >= 0 && s < (v + 1) * kStates; s++)
      if (h[s] == kInf && go(s, d) == t) h[s] = h[t] + 1, queue.push_back(s);
  }
  return h;
}

string solve(int start) {
  struct Label { int state, parent, cost; u64 used; };
  vector<int> h = relaxed_distances(), touched;
  int first = start * kStates + kStart;
  if (h[first] == kInf) return "Impossible";
  vector<vector<int>> remembers(R * C);
  vector<vector<u64>> closed(h.size());
  auto bit = [&](int cell, int resource) {
    auto at = find(remembers[cell].begin(), remembers[cell].end(), resource);
    return at == remembers[cell].end() ? 0 : 1ull << (at - remembers[cell].begin());
  };
  for (;;) {
    for (int s : exchange(touched, {})) closed[s].clear();
    vector<Label> labels{{first, -1, 0, bit(start, start)}};
    map<pair<int, int>, vector<int>> open{{{h[first], 0}, {0}}};
    int last = -1, out = 0;
    while (!open.empty() && last < 0) {
      int i = open.begin()->second.back();
      open.begin()->second.pop_back();
      if (open.begin()->second.empty()) open.erase(open.begin());
      Label l = labels[i];
      auto& seen = closed[l.state];
      if (any_of(seen.begin(), seen.end(), [&](u64 m) { return !(m & ~l.used); })) continue;
      if (seen.empty()) touched.push_back(l.state);
      seen.push_back(l.used);
      if (++expanded > budget) return "Unknown";
      int v = l.state / kStates;
      for (int d = 0; d < 4 && last < 0; d++) {
        int t = go(l.state, d);
        if (t == kExit) last = i, out = d;
        if (t < 0 || h[t] == kInf) continue;
        int u = t / kStates, edge = filled_edge(t);
        if (l.used & (bit(v, u) | bit(v, edge))) continue;
        u64 used = bit(u, u) | bit(u, edge);
        for (size_t j = 0; j < remembers[v].size(); j++)
          if (l.used >> j & 1) used |= bit(u, remembers[v][j]);
        labels.push_back({t, i, l.cost + 1, used});
        open[{l.cost + 1 + h[t], -l.cost - 1}].push_back(labels.size() - 1);
      }
    }
    if (last < 0) return "Impossible";
    vector<int> route;
    for (int i = last; i >= 0; i = labels[i].parent) route.push_back(labels[i].state);
    reverse(route.begin(), route.end());
    unordered_map<int, int> used_at;
    bool real = true;
    for (int i = 0; i < int(route.size()); i++)
      for (int resource : {route[i] / kStates, filled_edge(route[i])}) {
        if (resource < 0) continue;
        if (used_at.count(resource)) {
          real = false;
          for (int j = used_at[resource]; j < i; j++) {
            int cell = route[j] / kStates;
            if (bit(cell, resource)) continue;
            if (remembers[cell].size() == 64) return "Unknown";
            remembers[cell].push_back(resource);
          }
        }
        used_at[resource] = i;
      }
    if (!real) continue;
    string moves;
    for (size_t i = 1; i < route.size(); i++) moves += "WNES"[route[i] % kStates >> 1];
    return moves + "WNES"[out];
  }
}

void flip(int v, int d) {
  walls[v] ^= 1 << d;
  if (int u = neighbour(v, d); u >= 0) walls[u] ^= 1 << (d ^ 2);
}

void anneal(double seconds, bool solvable, u64 seed) {
  mt19937_64 random(seed);
  uniform_real_distribution<> unit;
  budget = 2'000'000;
  walls.assign(R * C, 0);
  for (int v = 0; v < R * C; v++)
    for (int d = 0; d < 4; d++)
      if (neighbour(v, d) < 0 || (d >= 2 && unit(random) < .5)) flip(v, d);
  flip(R * C - 1, 2);
  int start = 0;
  auto score = [&] {
    expanded = 0;
    string answer = solve(start);
    return answer == "Unknown" ? -1. : log(expanded + 1.) - 2 * ((answer == "Impossible") == solvable);
  };
  double current = score(), top = -9;
  auto best = pair(walls, start);
  auto began = chrono::steady_clock::now();
  for (double t = 0; t < 1; t = chrono::duration<double>(chrono::steady_clock::now() - began).count() / seconds) {
    auto before = pair(walls, start);
    for (int k = 1 + random() % 3; k--;)
      if (random() % 30 == 0) start = random() % (R * C);
      else flip(random() % (R * C), random() % 4);
    double s = score();
    if (unit(random) >= exp((s - current) / (.15 * (1 - t) + .005))) tie(walls, start) = before;
    else if ((current = s) > top) top = s, best = pair(walls, start);
  }
  printf("%d %d %d %d\n", best.second % C + 1, best.second / C + 1, C, R);
  for (int v = 0; v < R * C; v++) printf("%d%c", best.first[v], v % C == C - 1 ? '\n' : ' ');
}

int main(int argc, char** argv) {
  if (argc == 7) return R = atoi(argv[2]), C = atoi(argv[3]), anneal(atof(argv[4]), atoi(argv[5]), atoi(argv[6])), 0;
  char header[64];
  for (int x = 0, y; scanf(" %63[^\n]", header) == 1;) {
    if (sscanf(header, "%d %d %d %d", &x, &y, &C, &R) < 4) C = 6, R = 4;
    if (x == 0) break;
    walls.resize(R * C);
    for (uint8_t& mask : walls)
      if (scanf("%hhu", &mask) != 1) return 1;
    expanded = 0;
    puts(solve((y - 1) * C + x - 1).c_str());
  }
}
