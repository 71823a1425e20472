foreach name : ['head.html', 'replay.html', 'replay.js']
  configure_file(
    input: name,
    output: name,
    copy: true,
    install: true,
    install_dir: resource_dir / 'host/page',
  )
endforeach
