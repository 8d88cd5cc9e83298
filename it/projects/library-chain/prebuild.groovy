assert new File(localRepositoryPath, 'dev/jfortran/it/chain').deleteDir()
