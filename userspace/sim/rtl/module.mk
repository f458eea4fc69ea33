# The rtl plug-in: a Verilated model for each core, and the memory that they share.
# `make rtl` points rtl.so at the build asked for. `make rtl-life` only builds rtl-life.so, which
# FABRICADE_RTL=life then selects. A core may set VERILATOR_FLAGS_name and RTL_CXXFLAGS_name.

RTL := build/rtl
VERILATOR_INCLUDE = $(eval VERILATOR_INCLUDE := \
    $$(shell verilator --getenv VERILATOR_ROOT)/include)$(VERILATOR_INCLUDE)
RTL_CXXFLAGS = -std=gnu++17 -O2 -fPIC -fvisibility=hidden -pthread -DNDEBUG \
    -isystem $(VERILATOR_INCLUDE) -isystem $(VERILATOR_INCLUDE)/vltstd
RTL_HARNESS_FLAGS = $(RTL_CXXFLAGS) -Wall -Wextra -Wshadow $(PUBLIC_INCLUDES) $(PRIVATE_INCLUDES)
VERILATE := verilator --cc -O3 --x-assign fast --x-initial fast --noassert -Wno-fatal -Wno-lint \
    -Wno-style --output-split 0
VERILATED_RUNTIME := $(RTL)/verilated.o $(RTL)/verilated_threads.o
MEMORY_MODEL := $(RTL)/memory.o

# The HPS's ports, as in fabric/de1-soc/.
memory_port = $(if $(filter draw,$(1)),0,$(if $(filter video,$(1)),1,2))
memory_bits = $(if $(filter draw,$(1)),128,64)

# Compiles the C++ that Verilator wrote in $(@D)/src as one unit, with extra flags.
define compile_verilated
@cd $(@D)/src && printf '#include "%s"\n' *.cpp >../all.cpp
@$(CXX) $(RTL_CXXFLAGS) -w -I$(@D)/src $(1) -c $(@D)/all.cpp -o $@
endef

define link_plugin
@mkdir -p $(@D)
@echo "  LINK  $@"
@$(CXX) -shared -pthread -Wl,--no-undefined -o $@ $(filter %.o,$^)
endef

$(VERILATED_RUNTIME): $(RTL)/%.o:
	@mkdir -p $(@D)
	@echo "  CXX   $*.cpp"
	@$(CXX) $(RTL_CXXFLAGS) -O1 -c $(VERILATOR_INCLUDE)/$*.cpp -o $@

$(MEMORY_MODEL) $(RTL)/rtl_port.o: $(RTL)/%.o: userspace/sim/rtl/%.cpp | $(GENERATED)/registers.stamp
	@mkdir -p $(@D) $(B)/obj
	@echo "  CXX   $<"
	@$(CXX) $(RTL_HARNESS_FLAGS) -MMD -MP -MF $(B)/obj/rtl-$*.d -c $< -o $@

$(EVERY_BUILD_AND_CORE:%=$(RTL)/%/model.o): $(RTL)/%/model.o: userspace/sim/rtl/core_harness.sv \
    $$(call core_sources,$$(notdir $$*))
	@echo "  RTL   $*"
	@rm -rf $(@D)/src && mkdir -p $(@D)/src
	@$(VERILATE) $(call verilator_flags,$*) -DCORE=$(notdir $*)_core --prefix V$(notdir $*) \
	    -DMEM_BITS=$(call memory_bits,$(notdir $*)) $(VERILATOR_FLAGS_$(notdir $*)) \
	    --Mdir $(@D)/src $<
	$(call compile_verilated,$(RTL_CXXFLAGS_$(notdir $*)))

$(EVERY_BUILD_AND_CORE:%=$(RTL)/%/core.o): $(RTL)/%/core.o: userspace/sim/rtl/verilated_core.cpp \
    $(wildcard userspace/sim/rtl/*.hpp) $(RTL)/%/model.o
	@$(CXX) $(RTL_HARNESS_FLAGS) -include $(@D)/src/V$(notdir $*).h -DVERILATED=V$(notdir $*) \
	    -DCORE_NAME='"$(notdir $*)"' -DCORE_PORT=$(call memory_port,$(notdir $*)) -c $< -o $@

# Audio needs a codec, so only the board's test bench simulates it.
simulated_cores = $(filter-out audio,$(call build_cores,$(1)))
VERILATOR_FLAGS_video := -DCORE_HAS_SCREEN

# Changes when CORES does, so that the plug-in is linked again.
$(RTL)/%/cores: FORCE
	@mkdir -p $(@D)
	@echo $(call simulated_cores,$*) | cmp -s - $@ || echo $(call simulated_cores,$*) >$@

core_objects = $(foreach core,$(call simulated_cores,$(1)), \
    $(RTL)/$(1)/$(core)/core.o $(RTL)/$(1)/$(core)/model.o)
$(FABRIC_BUILDS:%=$(LIBEXEC)/plugins/rtl-%.so): $(LIBEXEC)/plugins/rtl-%.so: $(RTL)/%/cores \
    $$(call core_objects,$$*) $(RTL)/rtl_port.o $(MEMORY_MODEL) $(VERILATED_RUNTIME) \
    $(call objects,userspace/lib/base/error.c userspace/lib/base/utf8.c)
	$(link_plugin)

.PHONY: FORCE $(FABRIC_BUILDS:%=rtl-%)
FORCE:
$(FABRIC_BUILDS:%=rtl-%): rtl-%: $(LIBEXEC)/plugins/rtl-%.so

rtl: rtl-$(FABRIC_BUILD) ## build the simulated RTL (BUILD=life or BUILD=qlearn for those fabrics)
	@ln -sf rtl-$(FABRIC_BUILD).so $(LIBEXEC)/plugins/rtl.so

.PHONY: lint-rtl-plugin
lint-all: lint-rtl-plugin
lint-rtl-plugin: $(GENERATED)/registers.stamp
	@clang-tidy --quiet $(addprefix userspace/sim/rtl/,memory.cpp rtl_port.cpp) -- \
	    $(RTL_HARNESS_FLAGS) -Werror 2>&1 | { ! grep -A3 -E '(error|warning):'; }
