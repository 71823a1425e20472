"""Stable-Baselines3: our vector environments in its form, and its policies in ours."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.common.torch_layers import FlattenExtractor
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.sac.policies import SACPolicy
from stable_baselines3.td3.policies import TD3Policy

from .envs import VectorEnv
from .export import Activation, Layer

_ACTIVATIONS: dict[type, Activation] = {torch.nn.ReLU: "relu", torch.nn.Tanh: "tanh"}


class SB3Env(VecEnv):
    """One of our vector environments as a VecEnv. It is switched to reset in the same step."""

    def __init__(self, env: VectorEnv) -> None:
        self.env = env
        env.metadata["autoreset_mode"] = AutoresetMode.SAME_STEP
        self._seed: int | None = None
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def seed(self, seed: int | None = None) -> list[int | None]:
        self._seed = seed
        return [seed] * self.env.num_envs

    def reset(self) -> NDArray[np.float32]:
        seed, self._seed = self._seed, None
        return self.env.reset(seed=seed)[0]

    def step_async(self, actions: NDArray[np.float32]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.env.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in ended]
        for i in np.flatnonzero(ended):
            infos[i] = {
                "terminal_observation": info["final_obs"][i],
                "TimeLimit.truncated": bool(truncated[i]),
                "is_success": bool(info["is_success"][i]),
            }
        return observations, rewards.astype(np.float32), ended, infos

    def get_images(self) -> Any:
        return self.env.render()

    def close(self) -> None:
        self.env.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise NotImplementedError("the games run in C, and have no attributes of their own")

    def env_method(self, method_name: str, *arguments: Any, indices: Any = None, **settings: Any) -> list[Any]:
        raise NotImplementedError("the games run in C, and have no methods of their own")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def layers_of_modules(modules: Iterable[Any]) -> list[Layer]:
    """The layers of a torch.nn.Sequential in which ReLU or Tanh may follow each Linear."""
    layers: list[Layer] = []
    for module in modules:
        if isinstance(module, torch.nn.Linear):
            weights = module.weight.detach().cpu().numpy()
            layers.append(Layer(weights, np.zeros(len(weights)) if module.bias is None else module.bias.detach().cpu().numpy()))
        elif type(module) in _ACTIVATIONS and layers and layers[-1].activation == "linear":
            layers[-1] = layers[-1]._replace(activation=_ACTIVATIONS[type(module)])
        else:
            raise ValueError(f"cannot export {module}: use Linear, with ReLU or Tanh after it")
    return layers


def layers_of(model: Any) -> list[Layer]:
    """The deterministic policy of a PPO, A2C, SAC or TD3 model with an MlpPolicy. With the planner's actions, it gives logits."""
    normalizer = model.get_vec_normalize_env()
    if normalizer is not None and normalizer.norm_obs:
        raise ValueError("cannot export a model that normalizes observations; they are scaled already, so use norm_obs=False")
    policy = model.policy
    if isinstance(policy, ActorCriticPolicy):
        extractor, squashed = policy.pi_features_extractor, policy.squash_output
        modules = [*policy.mlp_extractor.policy_net, policy.action_net, *[torch.nn.Tanh()] * squashed]
    elif isinstance(policy, SACPolicy):
        extractor, modules = policy.actor.features_extractor, [*policy.actor.latent_pi, policy.actor.mu, torch.nn.Tanh()]
    elif isinstance(policy, TD3Policy):
        extractor, modules = policy.actor.features_extractor, [*policy.actor.mu]
    else:
        raise ValueError(f"cannot export a {type(policy).__name__}")
    if type(extractor) is not FlattenExtractor:
        raise ValueError(f"cannot export the features of a {type(extractor).__name__}")
    return layers_of_modules(modules)
