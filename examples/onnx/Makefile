# ONNXRUNTIME is the folder with ONNX Runtime's `include` and `lib`. Its packages differ in where
# they keep the headers.
ONNXRUNTIME ?= /usr/local
HEADERS := $(addprefix -isystem $(ONNXRUNTIME)/include/,. onnxruntime onnxruntime/core/session)
LIBRARY := -L$(ONNXRUNTIME)/lib -Wl,-rpath,$(abspath $(ONNXRUNTIME))/lib -lonnxruntime

agent: agent.cpp motion.hpp
	$(CXX) -std=c++17 -Wall -Wextra $(CXXFLAGS) $(HEADERS) $< $(LIBRARY) -o $@
