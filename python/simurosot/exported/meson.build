foreach name : ['network.h', '../../../lab/environment/policy.h', 'team.c.in', 'test_team.c.in']
  package_parts += import('fs').copyfile(name, install_dir: package_dir / 'exported', kwargs: into_wheel)
endforeach
