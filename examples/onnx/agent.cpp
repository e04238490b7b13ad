// An agent that plays an exported motion, with ONNX Runtime and POSIX sockets alone.
//
//   footwork export T1/steer --format onnx --out steer.onnx
//   make ONNXRUNTIME=/where/it/is/installed
//   ./agent steer.onnx 127.0.0.1 60000 5 1.0 0 0.3
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmath>
#include <iostream>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "motion.hpp"

const std::string kUsage = "Usage: agent GRAPH HOST PORT SECONDS [INPUT ...]";
constexpr double kCycle = 0.02;  // seconds
constexpr double kDegree = M_PI / 180;
constexpr int kHoldCycles = 50;  // for the robot to land and stand still

template <typename Word>
std::vector<Word> split(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<Word>(words), {}};
}

// Returns the torso's pose and gyroscope, and the joints' angles and speeds, in radians.
std::vector<float> read(const std::string& perception) {
  const std::pair<std::string, double> parts[] = {
      {"(p ", 1}, {"(q ", 1}, {"(rt ", kDegree}, {"(ax ", kDegree}, {"(vx ", kDegree}};
  std::vector<float> reading;
  for (const auto& [tag, unit] : parts) {
    for (size_t at = 0; (at = perception.find(tag, at)) != std::string::npos;) {
      at += tag.size();
      for (double number : split<double>(perception.substr(at, perception.find(')', at) - at))) {
        reading.push_back(number * unit);
      }
    }
  }
  return reading;
}

std::string action(const std::vector<std::string>& motors, const std::vector<float>& commands) {
  std::ostringstream text;
  for (size_t k = 0; k < motors.size(); ++k) {
    const float* row = &commands[3 * k];
    const double degrees = row[0] / kDegree;
    text << '(' << motors[k] << ' ' << degrees << " 0 " << row[1] << ' ' << row[2] << " 0)";
  }
  return text.str();
}

class Server {
 public:
  Server(const char* host, const char* port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    addrinfo wanted{}, *address;
    wanted.ai_family = AF_INET;
    if (getaddrinfo(host, port, &wanted, &address)) throw std::runtime_error("No such host.");
    const int failed = connect(socket_, address->ai_addr, address->ai_addrlen), on = 1;
    freeaddrinfo(address);
    if (failed) throw std::runtime_error("No server is listening there.");
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  }
  Server(const Server&) = delete;
  ~Server() { close(socket_); }

  // Sends a message, and returns the reading that answers it.
  std::vector<float> exchange(const std::string& message) {
    uint32_t length = htonl(message.size());
    const std::string framed = std::string(reinterpret_cast<char*>(&length), 4) + message;
    check(send(socket_, framed.data(), framed.size(), MSG_NOSIGNAL), framed.size());
    check(recv(socket_, &length, 4, MSG_WAITALL), 4);
    std::string perception(ntohl(length), ' ');
    check(recv(socket_, perception.data(), perception.size(), MSG_WAITALL), perception.size());
    return read(perception);
  }

 private:
  static void check(ssize_t bytes, ssize_t expected) {
    if (bytes != expected) throw std::runtime_error("The server has closed the connection.");
  }

  int socket_;
};

int main(int count, char** arguments) try {
  if (count < 5) throw std::runtime_error(kUsage);
  Motion motion(arguments[1]);
  std::vector<float> inputs, holding, reading;
  for (int k = 5; k < count; ++k) inputs.push_back(std::stof(arguments[k]));
  if (inputs.size() != split<std::string>(motion.about("inputs")).size()) {
    throw std::runtime_error(kUsage + "\nThis motion's inputs: " + motion.about("inputs"));
  }
  const auto motors = split<std::string>(motion.about("motors"));
  const auto kp = split<float>(motion.about("holding_kp"));
  const auto kd = split<float>(motion.about("holding_kd"));
  for (size_t k = 0; k < motors.size(); ++k) holding.insert(holding.end(), {0, kp[k], kd[k]});
  const std::string hold = action(motors, holding);

  Server server(arguments[2], arguments[3]);
  server.exchange("(init " + motion.about("robot") + " Example 1)");
  server.exchange("(beam -10 0 0)" + hold);
  for (int k = 0; k < kHoldCycles; ++k) reading = server.exchange(hold);
  for (long left = std::lround(std::stod(arguments[4]) / kCycle); left > 0; --left) {
    reading = server.exchange(action(motors, motion.step(reading, inputs)));
  }
  std::cout << "The torso ends at " << reading[0] << ' ' << reading[1] << ' ' << reading[2] << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
