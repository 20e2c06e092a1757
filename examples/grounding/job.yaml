# Trains on one node with 8 GPUs. A pod that replaces a lost one goes on from the last checkpoint.
#
#   kubectl create configmap grounding --from-file examples/grounding/fsdp.yaml
#   kubectl apply --filename examples/grounding/job.yaml
#
# The claim `grounding` holds a subset at /filtered. For a 7B model it needs about 500 GB.
apiVersion: batch/v1
kind: Job
metadata:
  name: grounding
spec:
  backoffLimit: 3
  podFailurePolicy:
    rules:
      - action: Ignore # An eviction is not a failure.
        onPodConditions:
          - type: DisruptionTarget
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: train
          image: mobileviews-grounding # Build it from the Dockerfile beside this file, and push it to your registry.
          command: [accelerate, launch, --config_file, /config/fsdp.yaml, -m, mobileviews]
          args: [grounding, train, /data/filtered, /data/trained, --model, ByteDance-Seed/UI-TARS-1.5-7B]
          env:
            - {name: HF_HOME, value: /data/huggingface}
          resources:
            requests: {cpu: "32", memory: 512Gi}
            limits: {nvidia.com/gpu: 8}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: config, mountPath: /config}
            - {name: shared-memory, mountPath: /dev/shm}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: grounding}
        - name: config
          configMap: {name: grounding}
        - name: shared-memory # NCCL needs more than the default 64 MB.
          emptyDir: {medium: Memory, sizeLimit: 32Gi}
