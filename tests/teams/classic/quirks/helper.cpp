#include <algorithm>
#include <vector>

extern "C" int best_of(int a, int b, int c) {
    static std::vector<int> seen = {1};
    seen.insert(seen.end(), {a, b, c});
    return *std::max_element(seen.begin(), seen.end());
}
