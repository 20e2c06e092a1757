# One machine with 8 GPUs. FSDP shards the weights, the gradients and the optimiser, which a 7B model needs.
#
#   accelerate launch --config_file examples/grounding/fsdp.yaml -m mobileviews grounding train DATA OUT --model NAME
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
num_machines: 1
num_processes: 8
mixed_precision: bf16
fsdp_config:
  fsdp_version: 2
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  fsdp_cpu_ram_efficient_loading: true
  fsdp_reshard_after_forward: true
  fsdp_state_dict_type: FULL_STATE_DICT # OUT must hold a whole model.
