// Plays a motion that Footwork has exported as ONNX. This is the part to copy.
#pragma once

#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <string>
#include <vector>

class Motion {
 public:
  explicit Motion(const char* path) {
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    session_ = Ort::Session(env_, path, options);
    const auto state = session_.GetOutputTypeInfo(1);
    state_.resize(state.GetTensorTypeAndShapeInfo().GetElementCount());
  }

  void restart() { std::fill(state_.begin(), state_.end(), 0.0f); }

  // Plays one cycle, and returns each motor's angle, kp and kd in turn.
  std::vector<float> step(std::vector<float> reading, std::vector<float> inputs = {}) {
    const char* given[] = {"reading", "state", "inputs"};
    const char* wanted[] = {"commands", "next_state"};
    const Ort::Value tensors[] = {view(reading), view(state_), view(inputs)};
    const auto results = session_.Run({}, given, tensors, inputs.empty() ? 2 : 3, wanted, 2);
    state_ = copy(results[1]);
    return copy(results[0]);
  }

  std::string about(const char* key) const {
    Ort::AllocatorWithDefaultOptions allocator;
    return session_.GetModelMetadata().LookupCustomMetadataMapAllocated(key, allocator).get();
  }

 private:
  static Ort::Value view(std::vector<float>& numbers) {
    const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
    const int64_t size = numbers.size();
    return Ort::Value::CreateTensor(memory, numbers.data(), numbers.size(), &size, 1);
  }

  static std::vector<float> copy(const Ort::Value& tensor) {
    const float* first = tensor.GetTensorData<float>();
    return {first, first + tensor.GetTensorTypeAndShapeInfo().GetElementCount()};
  }

  Ort::Env env_;
  Ort::Session session_{nullptr};
  std::vector<float> state_;
};
