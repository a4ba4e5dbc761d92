#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

#include "lines.h"
#include "touchline.h"

namespace {
struct Role {
    virtual ~Role() = default;
    virtual int lane() const { return 0; }
};

struct Winger : Role {
    int lane() const override { return 150; }
};

const std::map<std::string, int> LANES = {{"left", -150}, {"right", 150}};
} // namespace

void cpp_lines(void) {
    std::vector<int> numbers{3, 1, 2};
    std::priority_queue<int> queue(numbers.begin(), numbers.end());
    std::unique_ptr<Role> role = std::make_unique<Winger>();
    std::function<int(int)> twice = [&](int number) { return number * numbers[2]; };
    std::mt19937 generator{std::random_device{}()};
    std::ostringstream text;
    std::string header;
    text << 1.5 << ' ' << std::to_string(2);

    LINE("containers", queue.top() == 3 && std::accumulate(numbers.begin(), numbers.end(), 0) == 6);
    LINE("static_objects", LANES.at("right") == 150 && (std::unordered_map<int, int>{{1, 2}})[1] == 2);
    LINE("classes", role->lane() == 150 && dynamic_cast<Winger *>(role.get()));
    LINE("lambdas", twice(4) == 8 && std::optional<int>().value_or(1) == 1 && std::clamp(9, 0, 1) == 1);
    LINE("distributions", std::uniform_int_distribution<>(1, 6)(generator) <= 6);
    LINE("string_streams", text.str() == "1.5 2");
    LINE("file_streams", std::getline(std::ifstream("data/table.csv"), header) && header == "name,goals");
    LINE("chrono", std::chrono::steady_clock::now().time_since_epoch() > std::chrono::seconds(1));
    LINE("sdk", tl_distance(TL_OUR_GOAL, {500, 0}) == 1000 && tl_number_parameter("absent", 2) == 2);
    std::cout << "cout ok";
}
